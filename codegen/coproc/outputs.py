"""The register map in each language."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from ..output import Files, banner, header
from .registers import BITS, CORES, REGISTERS, Entry

SUMMARY = "The co-processors' register map."
NOTICE = "Written by codegen/: change that, and run `make generate`."
_ACCESS = {"r": "read", "w": "write", "rw": "both"}


def _constants() -> Iterator[tuple[str, int, int]]:
    """Name, value, and width in Verilog."""
    for address, register in enumerate(REGISTERS):
        yield register.name, address, 3
    for name, bits in BITS.items():
        for place, bit in enumerate(bits):
            yield f"{name}_{bit.name}", 1 << place, 8
    for core in CORES:
        yield f"{core.name}_id", core.id, 8
        for number, operand in enumerate(core.operands):
            yield f"{core.name}_{operand.name}", number, 4
        for number, command in enumerate(core.commands):
            yield f"{core.name}_do_{command.name}", number, 4


def _mask(operands: Sequence[Entry], access: str) -> int:
    return sum(1 << number for number, entry in enumerate(operands) if access in entry.access)


def _verilog() -> str:
    constants = list(_constants())
    for core in CORES:
        constants += [
            (f"{core.name}_readable", _mask(core.operands, "r"), 16),
            (f"{core.name}_writable", _mask(core.operands, "w"), 16),
            (f"{core.name}_commands", (1 << len(core.commands)) - 1, 16),
        ]
    lines = "".join(f"`define MK_{n.upper()} {bits}'h{value:x}\n" for n, value, bits in constants)
    return f"{banner(SUMMARY)}`ifndef MK_REGISTERS_VH\n`define MK_REGISTERS_VH\n\n{lines}\n`endif\n"


def _python() -> str:
    lines = "".join(f"{name.upper()} = {value}\n" for name, value, _ in _constants())
    return f'"""{SUMMARY} {NOTICE}"""\n\n{lines}'


def _table(first: str, entries: Sequence[Entry]) -> str:
    rows = (
        f"| {number} | `{entry.name.upper()}` | {_ACCESS[entry.access]} | {entry.meaning} |\n"
        for number, entry in enumerate(entries)
    )
    return f"| {first} | Name | Access | Meaning |\n|--:|---|---|---|\n{''.join(rows)}"


def _manual() -> str:
    parts = [f"<!-- {NOTICE} -->\n# Co-processor registers\n", _table("Address", REGISTERS)]
    parts += [_table(f"Bit of `{name.upper()}`", bits) for name, bits in BITS.items()]
    for core in CORES:
        commands = "".join(
            f"| {number} | `{command.name.upper()}` | {command.meaning} |\n"
            for number, command in enumerate(core.commands)
        )
        parts += [
            f"## {core.name}\n\n`ID` is {core.id}, and the size is {core.size}.\n",
            _table("Operand", core.operands),
            f"| Command | Name | Meaning |\n|--:|---|---|\n{commands}",
        ]
    return "\n".join(parts)


def files() -> Files:
    members = ",\n".join(f"    MK_COPROC_{n.upper()} = {value}" for n, value, _ in _constants())
    return {
        **header("src/arch/coproc/generated/registers.h", SUMMARY, f"enum {{\n{members}\n}};"),
        PurePosixPath("rtl/generated/registers.vh"): _verilog(),
        PurePosixPath("python/motekey/generated/registers.py"): _python(),
        PurePosixPath("docs/generated/registers.md"): _manual(),
    }
