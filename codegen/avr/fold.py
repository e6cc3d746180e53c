"""Reduction modulo p = 2^bits - delta: what lies above 2^bits is worth delta times itself.

That part is folded a chunk at a time, as the product gives it up, so most of it never visits the
frame. delta is 2^exponent + rest. The exponent is a whole number of bytes or one bit short of it,
and the rest is 1, -1 or a number of two bytes.
"""

from collections.abc import Iterator
from itertools import islice

from ..fields import PrimeField
from ..kernel import chains, modular
from ..kernel.dataflow import ZERO, Carry, Number, Word
from .block import AvrBlock


def _length(value: int) -> int:
    return -(-value.bit_length() // 8)


def _split(delta: int) -> tuple[int, int]:
    """The exponent and the rest."""
    exponent = (delta + 1).bit_length() - 1
    rest = delta - 2**exponent
    is_two_bytes = rest > 256 and sum(divmod(rest, 256)) < 255
    if not (exponent % 8 == 0 and (rest == -1 or is_two_bytes)) and not (
        exponent % 8 in (0, 7) and rest == 1
    ):
        raise ValueError(f"the AVR back end cannot fold by {delta:#x}")
    return exponent, rest


def _shifted(block: AvrBlock, number: Number, exponent: int, start: int, end: int) -> Number:
    """These bytes of number * 2^exponent, from byte exponent // 8 up."""
    moved = [*[ZERO] * -(-exponent // 8), *number]
    if exponent % 8 == 0:
        return moved[start:end]
    block.need(moved[start : end + 1])
    return block.halve(moved[start:end], block.lowest_bit(moved[end]) if moved[end:] else None)


def _scaled(block: AvrBlock, number: Number, factor: int) -> Iterator[Word]:
    """The bytes of number * factor, each computed when it is asked for.

    The factor's two bytes sum to under 255, so the first addition of a row cannot carry out.
    """
    if factor == 1:
        yield from number
        return
    low_factor, high_factor = chains.constant(block, factor, 2)
    window: Number = []
    for byte in number:
        upper = block.multiply(byte, high_factor, buffered=True)
        lower = block.multiply(byte, low_factor, buffered=not window)
        if window:
            lower, _ = chains.add(block, window, lower)
        window, _ = chains.add(block, upper, lower[1:])
        block.need(window)
        yield lower[0]
    yield from window


def _fold(block: AvrBlock, low: Number, high: Number, delta: int, chunk: int) -> Number:
    """low + high * delta. That is below (delta + 1) 2^bits, so its overflow is at most delta."""
    exponent, rest = _split(delta)
    size, scaled = len(low), _scaled(block, high, abs(rest))
    first_length = size + (1 if abs(rest) == 1 else 2)
    total = chains.padded(low, size + _length(delta))
    chain = chains.add if rest > 0 else chains.subtract
    first_carry: Carry | None = None
    second_carry: Carry | None = None
    starts = range(0, size, chunk)
    for start, end in zip(starts, [*starts[1:], len(total)], strict=True):
        stop = min(end, first_length)
        term = list(islice(scaled, stop - start))
        total[start:stop], first_carry = chain(block, total[start:stop], term, first_carry)
        if rest < 0:  # the borrow is a byte of 0 or 0xFF, and so are all above it
            total[stop:end] = [total[stop - 1]] * (end - stop)
        if (begin := max(start, exponent // 8)) < end:
            block.need(total[start:end])
            term = _shifted(block, high, exponent, begin, end)
            total[begin:end], second_carry = chains.add(block, total[begin:end], term, second_carry)
        block.need(total[start:end])
    return total


def _one_more_times(block: AvrBlock, number: Number, delta: int) -> Number:
    """(number + 1) delta, for a number up to delta."""
    exponent, rest = _split(delta)
    if rest < 0:  # (x + 1)(B - 1) = x B + (B - 1 - x)
        ones = block.constant(0xFF)
        return [block.bitwise("eor", byte, ones) for byte in number] + number
    number, _ = chains.add(block, number, chains.constant(block, 1, 1))
    total = chains.padded(list(_scaled(block, number, rest)), _length((delta + 1) * delta))
    begin = exponent // 8
    term = _shifted(block, number, exponent, begin, len(total))
    return total[:begin] + chains.add(block, total[begin:], term)[0]


def reduce(field: PrimeField, chunk: int, block: AvrBlock, wide: Number) -> Number:
    """wide mod p, for delta (delta + 2) < p."""
    size, delta = field.field_size, 2**field.bits - field.p
    once = _fold(block, wide[:size], wide[size:], delta, chunk)
    addend = _one_more_times(block, once[size:], delta)
    return modular.finish_fold(block, field, once[:size], addend)
