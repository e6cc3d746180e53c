"""Firmware as a binary file or as Intel HEX."""

import io
import re
from typing import NamedTuple

from intelhex import IntelHex, IntelHexError

from .. import files
from ..errors import Error
from ..keys import text

LIMIT = 256 * files.MIB
_RECORD, _END_RECORD = re.compile(r":[0-9A-F]{10}"), ":00000001FF"
_OTHER_FORMATS = {
    rb"\x7fELF": "is an ELF file; convert it with `objcopy -O binary`",
    rb"S[0-3][0-9A-F]{8,}\s": "has S-records; convert it with `objcopy -I srec -O ihex`",
    rb"UF2\nWQ]\x9e": "is a UF2 file; name the binary that it was made from",
}


def _hex_records(data: bytes) -> list[str] | None:
    """None for binary firmware, which may have anything in it, HEX included."""
    try:
        content = text.decode(data).upper()
    except UnicodeError:
        content = data.upper().decode("ascii", "replace")
    if not _RECORD.match(content.lstrip()):
        if content.rstrip().endswith(_END_RECORD) and "\0" not in content:
            raise Error("is Intel HEX with text before its first record; remove that")
        return None
    records = content.split()
    if _END_RECORD not in records:
        raise Error("is Intel HEX that has been cut short; build it again")
    if any(map(_RECORD.match, records[records.index(_END_RECORD) + 1 :])):
        raise Error("is Intel HEX that goes on after its end record; merge it with hexmerge.py")
    return records


class Firmware(NamedTuple):
    data: bytes
    address: int | None  # only HEX has one

    @classmethod
    def read(cls, file: files.Readable) -> "Firmware":
        """Gaps in HEX become erased flash."""
        data = files.read_within(file, LIMIT, "an image")
        for start, refusal in _OTHER_FORMATS.items():
            if re.match(start, data):
                raise Error(refusal)
        if (records := _hex_records(data)) is None:
            return cls(data, None)
        try:
            memory = IntelHex(io.StringIO("\n".join(records)))
        except (IntelHexError, ValueError) as error:
            raise Error(f"is damaged Intel HEX: {error}") from error
        if not len(memory):
            return cls(b"", None)
        if memory.maxaddr() - memory.minaddr() >= LIMIT:
            raise Error("has addresses far apart; leave out its RAM, fuse or option sections")
        return cls(memory.tobinstr(), memory.minaddr())

    def as_hex(self) -> bytes:
        if self.address is None or self.address < 0:
            raise Error("Intel HEX needs an address; give HEX that leaves room for the header")
        memory, file = IntelHex(), io.StringIO()
        memory.frombytes(self.data, self.address)
        memory.write_hex_file(file)
        return file.getvalue().encode()
