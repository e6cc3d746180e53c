"""Firmware as a binary file or as Intel HEX."""

import io
import re
from typing import NamedTuple

from intelhex import IntelHex, IntelHexError

from .. import files
from ..errors import Error

LIMIT = 256 * files.MIB
_HEX_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(:[0-9A-Fa-f]{10})")


class Firmware(NamedTuple):
    data: bytes
    address: int | None  # only HEX has one

    @classmethod
    def read(cls, file: files.Readable) -> "Firmware":
        """Gaps in HEX become erased flash."""
        data = files.read_within(file, LIMIT, "an image")
        if data.startswith(b"\x7fELF"):
            raise Error("is an ELF file; convert it with `objcopy -O binary`")
        if not (start := _HEX_START.match(data)):
            return cls(data, None)
        lines = data[start.start(1) :].decode("ascii", "replace").split()
        try:
            memory = IntelHex(io.StringIO("\n".join(lines)))
        except (IntelHexError, ValueError) as error:
            raise Error(f"is damaged Intel HEX: {error}") from error
        if ":00000001FF" not in map(str.upper, lines):
            raise Error("is Intel HEX that has been cut short; build it again")
        if not len(memory):
            return cls(b"", None)
        if memory.maxaddr() - memory.minaddr() >= LIMIT:
            raise Error("has addresses far apart; leave out its RAM, fuse or option sections")
        return cls(memory.tobinstr(), memory.minaddr())

    def as_hex(self) -> bytes:
        if self.address is None or self.address < 0:
            raise Error("Intel HEX needs an address; give HEX that leaves room for the header")
        memory, text = IntelHex(), io.StringIO()
        memory.frombytes(self.data, self.address)
        memory.write_hex_file(text)
        return text.getvalue().encode()
