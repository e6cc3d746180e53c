"""Reading linked firmware."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile

SHF_WRITE, SHF_ALLOC = 1, 2
STT_FUNC, STT_FILE, STB_LOCAL, SHN_UNDEF = 2, 4, 0, 0


@dataclass(frozen=True)
class Symbol:
    name: str
    address: int
    size: int
    is_function: bool
    file: str | None  # the source's name for a static symbol; None for a global one


class Image:
    """An ELF file: what goes into flash, and where its symbols are."""

    def __init__(self, path: Path, aliases: Mapping[str, str] | None = None) -> None:
        """`aliases` gives the symbol behind each name that a header redefines."""
        self.path = path
        self.aliases = dict(aliases or {})
        with path.open("rb") as file:
            elf = ELFFile(file)
            self.segments: list[tuple[int, bytes]] = [
                (segment["p_paddr"], segment.data())
                for segment in elf.iter_segments()
                if segment["p_type"] == "PT_LOAD" and segment["p_filesz"]
            ]
            sections = list(elf.iter_sections())
            loaded = [s for s in sections if s["sh_flags"] & SHF_ALLOC]
            self.flash_size: int = sum(s["sh_size"] for s in loaded if s["sh_type"] != "SHT_NOBITS")
            self.static_ram: int = sum(s["sh_size"] for s in loaded if s["sh_flags"] & SHF_WRITE)
            self.symbols = [
                symbol
                for table in sections
                if table["sh_type"] == "SHT_SYMTAB"
                for symbol in _read_symbols(elf, table.data(), sections[table["sh_link"]].data())
            ]
        self.addresses = {s.name: s.address for s in self.symbols if s.file is None}
        for alias, name in self.aliases.items():
            if name in self.addresses:
                self.addresses[alias] = self.addresses[name]


def _read_symbols(elf: ELFFile, table: bytes, names: bytes) -> list[Symbol]:
    """pyelftools takes longer over a symbol table than the linker does over the whole image."""
    order = "<" if elf.little_endian else ">"
    entries = struct.iter_unpack(order + ("IIIBxH" if elf.elfclass == 32 else "IBxHQQ"), table)
    if elf.elfclass == 64:
        entries = ((start, at, size, info, section) for start, info, section, at, size in entries)
    symbols = []
    file = ""
    for start, address, size, info, section in entries:
        name = names[start : names.index(0, start)].decode(errors="replace")
        kind, is_local = info & 15, info >> 4 == STB_LOCAL
        if kind == STT_FILE:
            file = Path(name).name
        elif name and section != SHN_UNDEF:
            symbols.append(
                Symbol(name, address, size, kind == STT_FUNC, file if is_local else None)
            )
    return symbols
