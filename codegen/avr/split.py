"""Karatsuba's top level for operands that are too long for one frame.

The three half-size products are calls of one routine, which halves the code. Their combination is
fused with whatever consumes the product. The frame is laid out as

    header | M | L | H | the half-size routine's spills

and Y slides to each product in turn, which the routine writes at Y.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial

from ..kernel import chains
from ..kernel.dataflow import FRAME, Number, number_at
from ..kernel.karatsuba import combine, differences
from . import isa, karatsuba, schoolbook
from .allocator import Pointer, Routine
from .block import AvrBlock
from .convention import POINTERS, RESULT, fastest
from .isa import Code, X, Y, Z, op

Consumer = Callable[[AvrBlock, Number], Number]

SIGN = POINTERS["result"].slot  # free, since the result's address waits on the stack
HEADER = 10
CHUNK = 8  # of the combination's carry chains
LONGEST_SCHOOLBOOK_SQUARE = 14  # bytes; Karatsuba is faster beyond


def half_routine(size: int, is_square: bool) -> Routine:
    """The product of `size` bytes at Z and X, or the square of those at Z, written at Y."""

    def product(block: AvrBlock) -> None:
        block.output(karatsuba.multiply(block, number_at("b", size), number_at("a", size)), FRAME)

    def square(chunk: int, row_chunk: int, block: AvrBlock) -> None:
        block.output(karatsuba.square(block, number_at("a", size), chunk, row_chunk), FRAME)

    def short_square(block: AvrBlock) -> None:
        block.output(schoolbook.square(block, number_at("a", size), 2), FRAME)

    squares: list[Callable[[AvrBlock], None]] = [short_square]
    if size > LONGEST_SCHOOLBOOK_SQUARE:
        squares = [partial(square, chunk, rows) for chunk in (0, size // 2) for rows in (1, 2, 4)]
    pointers = {"a": Pointer(Z, 2 * size), "b": Pointer(X, 2 * size + 2)}
    return fastest(squares if is_square else [product], pointers, floor=0)


@cache
def _differences(size: int, is_square: bool, offset: int) -> Routine:
    """Writes the differences at Y + offset, and M's sign after them."""
    half = size // 2

    def build(block: AvrBlock) -> None:
        left = number_at("a", size)
        if is_square:
            block.output(
                chains.absolute_difference(block, left[:half], left[half:])[0], FRAME, offset
            )
        else:
            first, second, sign = differences(block, number_at("b", size), left)
            block.output([*first, *second, sign], FRAME, offset)

    return fastest([build], {"a": Pointer(Z), "b": Pointer(X, offset + size + 1)}, floor=0)


def _combination(size: int, is_square: bool, consumers: Iterable[Consumer]) -> Routine:
    """Runs with Y at L, Z at the header, and the result's address on the stack."""
    half = size // 2

    def build(consume: Consumer, block: AvrBlock) -> None:
        low, high = number_at(FRAME, size), number_at(FRAME, size, size)
        high, _ = chains.add(block, high, low[half:], chunk=CHUNK)
        sign = None if is_square else number_at("header", 1, SIGN)[0]
        middle = number_at("header", size, HEADER)
        product = combine(block, low[:half], high, middle, sign, CHUNK)
        block.output(consume(block, product), "result")

    builders = [partial(build, consume) for consume in consumers]
    return fastest(builders, {"header": Pointer(Z), "result": Pointer(None)}, floor=0)


def routine(
    size: int, is_square: bool, half_name: str, half: Routine, consumers: Iterable[Consumer]
) -> Routine:
    """Multiply or square `size` bytes, and store what the best of the consumers makes of it."""
    middle, low, high = HEADER, HEADER + size, HEADER + 2 * size
    gaps = middle + half.frame_size  # clear of the spills while M is computed
    operands = (
        {Z: POINTERS["a"].slot} if is_square else {Z: POINTERS["a"].slot, X: POINTERS["b"].slot}
    )

    def call(at: int, back_to: int = 0) -> Code:
        return [*isa.advance(Y, at), op("MK_CALL", half_name), *isa.advance(Y, back_to - at)]

    code: Code = [op("push", RESULT + 1), op("push", RESULT)]
    for register, slot in operands.items():
        code += isa.save_pair(register, slot)
    code += [
        *isa.advance(Y, low),
        *_differences(size, is_square, gaps - low).code,
        *isa.advance(Y, -low),
    ]
    if not is_square:
        code += [
            op("movw", Z, Y),
            *isa.advance(Z, gaps),
            op("ldd", 0, f"Z+{size}"),
            op("std", f"Y+{SIGN}", 0),
        ]
        code += [op("movw", X, Z), *isa.advance(X, size // 2)]
    else:
        code += [op("movw", Z, Y), *isa.advance(Z, gaps)]
    code += call(middle)
    for register, slot in operands.items():
        code += isa.load_pair(register, slot)
    code += call(low)
    for register, slot in operands.items():
        code += [*isa.load_pair(register, slot), *isa.advance(register, size // 2)]
    code += [*call(high, back_to=low), op("movw", Z, Y), *isa.advance(Z, -low)]
    code += [*_combination(size, is_square, consumers).code, *isa.advance(Y, -low)]
    return Routine(code, high + half.frame_size)
