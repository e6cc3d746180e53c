"""Kernels on digits of eight bytes. legacy/bignum/digits.h gives their contracts."""

from ..kernel.dataflow import Number, number_at
from ..output import Files, source
from . import schoolbook
from .block import AvrBlock
from .convention import CALLEE_SAVED, from_c, function
from .isa import Code, X, Y, Z, op
from .products import kernel

DIGIT = 8


def _long_loop(name: str, counter: int, body: Code) -> Code:
    """For a body that a conditional branch cannot span. It keeps the carry flag."""
    again = [op("dec", counter), op("breq", f".L{name}_done"), op("rjmp", f".L{name}")]
    return [f".L{name}:", *body, *again, f".L{name}_done:"]


def _row() -> Code:
    """The factor and the carry fill sixteen registers, and `a` streams past them: 47 cycles for
    each eight products. The carry's registers go round once for each digit.

    A byte times the factor's odd bytes is one carry chain, and times its even bytes another.
    `mul` overwrites the flags, so three of a chain's four products wait in buffers.
    """
    factor, window, buffers = range(2, 10), list(range(10, 18)), (18, 20, 22)
    byte, total, count, zero = 24, 25, Y, Y + 1
    products = [*range(18, 24), 0, 1]

    def multiply(parity: int) -> Code:
        *buffered, last = factor[parity::2]
        code: Code = []
        for register, buffer in zip(buffered, buffers, strict=True):
            code += [op("mul", byte, register), op("movw", buffer, 0)]
        return [*code, op("mul", byte, last)]

    body: Code = []
    for _ in range(DIGIT):
        lowest, *rest = window
        window = [*rest, lowest]
        body += [op("ld", byte, "X+"), op("ld", total, "Z"), *multiply(1)]
        body += [op("add", total, lowest), op("mov", lowest, zero)]
        body += [op("adc", *pair) for pair in zip(window, products, strict=True)]
        body += [*multiply(0), op("add", total, products[0]), op("st", "Z+", total)]
        body += [op("adc", *pair) for pair in zip(window, [*products[1:], zero], strict=True)]
    start: Code = [op("push", r) for r in (*CALLEE_SAVED, 24, 25)]
    start += [op("mov", count, 16), op("movw", Z, 18), *(op("ld", r, "Z+") for r in factor)]
    start += [op("movw", Z, 22), op("movw", X, 20), op("clr", zero), op("clr", 0)]
    start += [op("movw", r, 0) for r in window[::2]]
    end: Code = [op("pop", Z + 1), op("pop", Z), *(op("st", "Z+", r) for r in window)]
    end += [*(op("pop", r) for r in reversed(CALLEE_SAVED)), op("clr", 1), op("ret")]
    return [*start, *_long_loop("row", count, body), *end]


def _chain(mnemonic: str, count: int, set_carry: Code) -> Code:
    """Combines the value with the other operand under the bit's mask, and returns the carry."""
    mask, counter, byte, other = 20, 21, 24, 25
    start: Code = [op("movw", Z, 24), op("movw", X, 22), op("mov", counter, count), op("neg", mask)]
    turn: Code = [op("ld", other, "X+"), op("and", other, mask), op("ld", byte, "Z")]
    turn += [op(mnemonic, byte, other), op("st", "Z+", byte)]
    loop = [f".L{mnemonic}:", *turn * DIGIT, op("dec", counter), op("brne", f".L{mnemonic}")]
    return [*start, *set_carry, *loop, op("ldi", 24, "0"), op("rol", 24), op("ret")]


def _low_product(block: AvrBlock) -> Number:
    left, right = number_at("b", DIGIT), number_at("a", DIGIT)
    block.fetch(right)
    finished: Number = []
    total: Number = []
    for index, factor in enumerate(left):
        lowest, *total = schoolbook.add_row(block, total, factor, right[: DIGIT - index])[:-1]
        finished.append(lowest)
    return finished


def _digit_square(block: AvrBlock) -> Number:
    return schoolbook.square(block, number_at("a", DIGIT), 2)


def file() -> Files:
    functions = [
        function("mk_big_row", _row()),
        function("mk_big_add", _chain("adc", 16, [op("lsr", 18)])),
        function("mk_big_subtract", _chain("sbc", 18, [op("sub", 0, 0)])),
    ]
    for name, compute in (("low_product", _low_product), ("digit_square", _digit_square)):
        routine = kernel(compute)
        functions.append(function(f"mk_big_{name}", from_c(routine.code, routine.frame_size)))
    body = "\n".join(functions)
    return source(
        "legacy/bignum/generated/digits_avr.S",
        "Kernels for numbers of up to 2,048 bits.",
        '#include "arch/assembly.h"\n\n'
        f'#if defined(MK_CORE_AVR)\n#include "arch/avr/assembly.h"\n\n{body}#endif',
    )
