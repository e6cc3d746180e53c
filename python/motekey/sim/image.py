"""Reading linked firmware."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

SHF_WRITE, SHF_ALLOC = 1, 2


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
            loaded = [s for s in elf.iter_sections() if s["sh_flags"] & SHF_ALLOC]
            self.flash_size: int = sum(s["sh_size"] for s in loaded if s["sh_type"] != "SHT_NOBITS")
            self.static_ram: int = sum(s["sh_size"] for s in loaded if s["sh_flags"] & SHF_WRITE)
            table = elf.get_section_by_name(".symtab")
            self.symbols = _read_symbols(table) if isinstance(table, SymbolTableSection) else []
        self.addresses = {s.name: s.address for s in self.symbols if s.file is None}
        for alias, name in self.aliases.items():
            if name in self.addresses:
                self.addresses[alias] = self.addresses[name]


def _read_symbols(table: SymbolTableSection) -> list[Symbol]:
    symbols = []
    file = ""
    for entry in table.iter_symbols():
        kind, is_local = entry["st_info"]["type"], entry["st_info"]["bind"] == "STB_LOCAL"
        if kind == "STT_FILE":
            file = Path(entry.name).name
        elif entry.name and entry["st_shndx"] != "SHN_UNDEF":
            place = entry["st_value"], entry["st_size"]
            symbols.append(
                Symbol(entry.name, *place, kind == "STT_FUNC", file if is_local else None)
            )
    return symbols
