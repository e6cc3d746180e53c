"""The one register map, from which the C, the Verilog, the Python and the manual's tables come.

Whatever is released here keeps its number: add to the end of a list.
"""

from typing import NamedTuple


class Entry(NamedTuple):
    """Its number is its place in its list."""

    name: str
    access: str  # "r", "w" or "rw"; the hardware enforces it
    meaning: str


class Command(NamedTuple):
    name: str
    meaning: str


class Core(NamedTuple):
    name: str
    id: int
    size: str  # what the SIZE registers give
    operands: tuple[Entry, ...]  # at most 16
    commands: tuple[Command, ...]  # the same


REGISTERS = (
    Entry("id", "r", "Which core this is"),
    Entry("command", "w", "Starts a command"),
    Entry("status", "rw", "The flags below. Writing 1 to `DONE` or `ERROR` clears it"),
    Entry("control", "rw", "The switches below"),
    Entry("select", "w", "Chooses an operand, and goes to its first byte"),
    Entry("data", "rw", "The operand's next byte. A number starts with its lowest"),
    Entry("size_low", "r", "The size that the core was built for"),
    Entry("size_high", "r", "Its upper byte"),
)

BITS = {
    "status": (
        Entry("busy", "r", "A command or a wipe is running"),
        Entry("done", "rw", "It has ended. The next command clears this"),
        Entry("error", "rw", "An access, a command or an operand was refused"),
    ),
    "control": (
        Entry("interrupt", "rw", "Drives `irq_o` high while `DONE` is set"),
        Entry("wipe", "w", "Stops any command, and zeroes every key and operand"),
    ),
}

RABIN = Core(
    "rabin",
    1,
    "the bits of n",
    (
        Entry("modulus", "w", "n"),
        Entry("value", "w", "The input, below n"),
        Entry("result", "r", "The last command's"),
    ),
    (Command("square", "`RESULT` = `VALUE`² mod n"),),
)

RABIN_PRIVATE = Core(
    "rabin_private",
    4,
    RABIN.size,
    (
        *RABIN.operands,
        Entry("key", "w", "p, q and 1/q mod p, each of half the size. It overwrites `MODULUS`"),
    ),
    (
        *RABIN.commands,
        Command("root", "`RESULT` = the principal root of ±`VALUE` modulo each prime"),
        Command("other_root", "`RESULT` = the last root, negated modulo p"),
    ),
)

NTRU = Core(
    "ntru",
    2,
    "N, which is 167",
    (
        Entry("small", "w", "A ternary polynomial: each byte is 0, 1 or 255"),
        Entry("wide", "w", "The other factor: each byte is below 128"),
        Entry("sum", "rw", "The addend and the result, likewise"),
    ),
    (
        Command("multiply", "`SUM` = `SMALL` · `WIDE`"),
        Command("add", "`SUM` = `SUM` + `SMALL` · `WIDE`"),
        Command("double_and_add", "`SUM` = 2 `SUM` + `SMALL` · `WIDE`"),
        Command("add_by_key", "`SUM` = `SUM` + `SMALL` · h, on a core built with a constant h"),
    ),
)

ECC = Core(
    "ecc",
    3,
    "the curve's number: 16 for secp160r1, 23 for P-256 and 192 for p101",
    (
        Entry("x", "rw", "The point's x, and then the product's. Operands are as long as n"),
        Entry("y", "rw", "The same for y"),
        Entry("scalar", "w", "From 1 to n - 1. The command zeroes it"),
    ),
    (Command("multiply", "(`X`, `Y`) = `SCALAR` times (`X`, `Y`), for a point on the curve"),),
)

CORES = (RABIN, RABIN_PRIVATE, NTRU, ECC)
