"""NTRU's kernels, which legacy/ntru/sparse_direct.c and dense.c declare.

In the sparse product, ten 16-bit sums stay in registers while each place adds or subtracts a run of
ten coefficients, for 6 cycles a coefficient and 21 a run. The run starts at (first - place) mod n,
which a mask wraps.
"""

from ..output import Files, source
from .convention import CALLEE_SAVED, function
from .isa import Code, X, Y, Z, advance, op

BLOCK = 10
SUMS = range(2, 2 + 2 * BLOCK)
FIRST, WIDE = 22, 24  # the block's first index, and the address of the wide operand
END = 0  # the low byte of the address at which Y, the next place, stops
N_LOW = 1  # bit 8 of n is in the T flag
FIELDS = ("sum", "wide", "places", "n", "minus_count", "count", "bits", "adds")  # mk_ntru_sparse


def _load(register: int, field: str, size: int = 2) -> Code:
    offset = 2 * FIELDS.index(field)
    return [op("ldd", register + i, f"Z+{offset + i}") for i in range(size)]


def _add(pair: int, other: int) -> Code:
    return [op("add", pair, other), op("adc", pair + 1, other + 1)]


_PUSH_ARGUMENT = [op("push", Z), op("push", Z + 1)]
_POP_ARGUMENT = [op("pop", Z + 1), op("pop", Z)]
_POINT_AT_SUMS = [*_load(X, "sum"), *_add(X, FIRST), *_add(X, FIRST)]


def _runs(count: str, low: str, high: str) -> Code:
    """Combines the sums with a run for each place, until so many places are done. Z is the
    argument before and after."""
    code = [*_load(END, count, 1), op("lsl", END), *_load(X, "places", 1), op("add", END, X)]
    code += [*_PUSH_ARGUMENT, op("rjmp", "2f"), "1:", op("ld", X, "Y+"), op("ld", X + 1, "Y+")]
    code += [op("movw", Z, FIRST), op("sub", Z, X), op("sbc", Z + 1, X + 1), op("sbc", X, X)]
    code += [op("ldi", X + 1, "0"), op("bld", X + 1, "0"), op("and", X + 1, X), op("and", X, N_LOW)]
    code += [*_add(Z, X), *_add(Z, Z), *_add(Z, WIDE)]
    for i, register in enumerate(SUMS):
        code += [op("ld", X, "Z+"), op(high if i % 2 else low, register, X)]
    return [*code, "2:", op("cp", Y, END), op("brne", "1b"), *_POP_ARGUMENT]


def _start_sums() -> Code:
    flag = SUMS[0]
    code = [*_load(flag, "adds", 1), op("and", flag, flag), op("breq", "3f"), *_POINT_AT_SUMS]
    code += [*(op("ld", register, "X+") for register in SUMS), op("rjmp", "4f"), "3:"]
    return [*code, op("clr", flag + 1), *(op("movw", pair, flag) for pair in SUMS[2::2]), "4:"]


def _add_rotations() -> Code:
    code: Code = [*(op("push", register) for register in CALLEE_SAVED), op("movw", Z, 24)]
    code += [*_load(X, "n"), op("mov", N_LOW, X), op("bst", X + 1, "0"), *_load(WIDE, "wide")]
    code += [op("clr", FIRST), op("clr", FIRST + 1), "0:", *_start_sums(), *_load(Y, "places")]
    code += [*_runs("minus_count", "sub", "sbc"), *_runs("count", "add", "adc")]
    code += [*_POINT_AT_SUMS, *(op("st", "X+", register) for register in SUMS)]
    code += [*advance(FIRST, BLOCK), *_load(X, "n"), op("cp", FIRST, X)]
    code += [op("cpc", FIRST + 1, X + 1), op("brsh", "5f"), op("rjmp", "0b"), "5:"]
    code += [op("pop", register) for register in reversed(CALLEE_SAVED)]
    return [*code, op("clr", 1), op("ret")]


def _dot_reversed() -> Code:
    """(rising, count, falling). Single terms go first, until the rest come in eights."""
    total, count, a, b = 24, 22, 18, 19
    term = [op("ld", a, "X+"), op("ld", b, "-Z"), op("mul", a, b), op("add", total, 0)]
    code: Code = [op("movw", X, 24), op("movw", Z, 20), op("clr", total), op("mov", 20, count)]
    code += [op("andi", 20, "7"), op("rjmp", "2f"), "1:", *term]
    code += ["2:", op("subi", 20, "1"), op("brsh", "1b")]
    code += [op("lsr", count + 1), op("ror", count), op("lsr", count), op("lsr", count)]
    code += [op("rjmp", "4f"), "3:", *term * 8, "4:", op("subi", count, "1"), op("brsh", "3b")]
    return [*code, op("clr", 1), op("ret")]


def file() -> Files:
    kernel = function("mk_ntru_add_rotations", _add_rotations())
    kernel += function("mk_ntru_dot_reversed", _dot_reversed())
    return source(
        "legacy/ntru/generated/ntru_avr.S",
        "NTRU's products.",
        '#include "arch/assembly.h"\n\n'
        f'#if defined(MK_CORE_AVR)\n#include "arch/avr/assembly.h"\n\n{kernel}#endif',
    )
