"""Reduction modulo p = 2^bits - delta, for elements that do not fit the registers.

What lies above 2^bits is worth delta times itself. That part is folded a chunk at a time, as the
product gives it up, so most of it never visits the frame. delta is 256^shift + rest, where the
rest is 1, -1 or a number of two bytes.
"""

from collections.abc import Iterator
from itertools import islice

from ..fields import PrimeField
from ..kernel import chains, modular
from ..kernel.dataflow import ZERO, Carry, Number, Word
from .block import AvrBlock

CHUNK = 4


def _length(value: int) -> int:
    return -(-value.bit_length() // 8)


def _split(delta: int) -> tuple[int, int]:
    """The shift and the rest."""
    shift = delta.bit_length() // 8
    rest = delta - 256**shift
    if abs(rest) != 1 and not (rest > 256 and rest % 256 + rest // 256 < 255):
        raise ValueError(f"the AVR back end cannot fold by {delta:#x}")
    return shift, rest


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


def _fold(block: AvrBlock, low: Number, high: Number, delta: int) -> Number:
    """low + high * delta. That is below (delta + 1) 2^bits, so its overflow is at most delta."""
    shift, rest = _split(delta)
    size, scaled = len(low), _scaled(block, high, abs(rest))
    first_length = size + (1 if abs(rest) == 1 else 2)
    total = chains.padded(low, size + _length(delta))
    chain = chains.add if rest > 0 else chains.subtract
    first_carry: Carry | None = None
    second_carry: Carry | None = None
    starts = range(0, size, CHUNK)
    for start, end in zip(starts, [*starts[1:], len(total)], strict=True):
        stop = min(end, first_length)
        term = list(islice(scaled, stop - start))
        total[start:stop], first_carry = chain(block, total[start:stop], term, first_carry)
        if rest < 0:  # the borrow is a byte of 0 or 0xFF, and so are all above it
            total[stop:end] = [total[stop - 1]] * (end - stop)
        if (begin := max(start, shift)) < end:
            term = high[begin - shift : end - shift]
            total[begin:end], second_carry = chains.add(block, total[begin:end], term, second_carry)
        block.need(total[start:end])
    return total


def _one_more_times(block: AvrBlock, number: Number, delta: int) -> Number:
    """(number + 1) delta, for a number up to delta."""
    shift, rest = _split(delta)
    if rest < 0:  # (x + 1)(B - 1) = x B + (B - 1 - x)
        ones = block.constant(0xFF)
        return [block.bitwise("eor", byte, ones) for byte in number] + number
    number, _ = chains.add(block, number, chains.constant(block, 1, 1))
    total = chains.padded(list(_scaled(block, number, rest)), _length((delta + 1) * delta))
    return total[:shift] + chains.add(block, total[shift:], number)[0]


def reduce(field: PrimeField, block: AvrBlock, wide: Number) -> Number:
    """wide mod p, for delta (delta + 2) < p."""
    size, delta = field.field_size, 2**field.bits - field.p
    once = _fold(block, wide[:size], wide[size:], delta)
    addend = _one_more_times(block, once[size:], delta)
    return modular.finish_fold(block, field, once[:size], addend)
