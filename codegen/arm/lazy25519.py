"""Sums and reductions modulo 2^255 - 19; codegen/curve25519/field.py has the bounds and method."""

from collections.abc import Callable

from ..curve25519.field import A24, DELTA
from ..kernel import chains
from ..kernel.dataflow import ZERO, Number, Word
from .block import ArmBlock

HALF = 2**16

# (low, high, carried) to the two words of low + factor * high + carried; carried may be missing.
_Link = Callable[..., Number]


def _small_constant(block: ArmBlock, value: int) -> Word:
    """From bytes, which every instruction set can load."""
    if value < 256 or (value < HALF and block.isa.is_thumb2):
        return block.constant(value)
    upper = block.shift(_small_constant(block, value >> 8), 8)
    return block.bitwise("orr", upper, block.constant(value & 255))


def _link(block: ArmBlock, factor: int) -> _Link:
    """For a factor below 2^17, and a carried word below 2^23."""
    multiplier = _small_constant(block, factor % HALF if block.isa.is_narrow else factor)

    def by_umaal(low: Word, high: Word, *carried: Word) -> Number:
        return block.multiply(multiplier, high, low, *carried)

    def by_umull(low: Word, high: Word, *carried: Word) -> Number:
        total = block.multiply(high, multiplier)
        for addend in (low, *carried):
            total, _ = chains.add(block, total, [addend])
            block.need(total)
        return total

    def by_halves(low: Word, high: Word, *carried: Word) -> Number:
        halves = block.halves(high)
        lower, upper = (block.multiply_halves(half, multiplier) for half in halves)
        for addend in carried:
            lower, _ = block.add(lower, addend)
        if factor >= HALF:
            upper, _ = block.add(upper, halves[0])
        total = [block.shift(upper, 16), block.shift(upper, -16)]
        for term in ([lower, *halves[1:] * (factor >= HALF)], [low]):
            total, _ = chains.add(block, total, term)
            block.need(total)
        return total

    return by_halves if block.isa.is_narrow else by_umaal if block.isa.is_thumb2 else by_umull


def _cut(block: ArmBlock, top: Number) -> tuple[Word, Word]:
    """Of two words, the lowest 31 bits, and 19 times the rest."""
    (doubled, excess), _ = chains.add(block, top, top)
    if block.isa.is_narrow or block.isa.is_thumb2:
        folded = block.multiply_halves(excess, block.constant(DELTA))
    else:  # shifts take the same time for every operand
        tripled, _ = block.add(excess, block.shift(excess, 1))
        folded, _ = block.add(tripled, block.shift(excess, 4))
    return block.shift(doubled, -1), folded


def add_multiple(block: ArmBlock, low: Number, factor: int, high: Number) -> Number:
    link = _link(block, factor)
    top, carried = _cut(block, link(low[-1], high[-1]))
    result = []
    for pair in zip(low[:-1], high[:-1], strict=True):
        word, carried = link(*pair, carried)
        result.append(word)
    return [*result, block.add(top, carried)[0]]


def reduce(block: ArmBlock, wide: Number) -> Number:
    size = len(wide) // 2
    block.need(wide)
    return add_multiple(block, wide[:size], 2 * DELTA, wide[size:])


def add_scaled(block: ArmBlock, left: Number, right: Number) -> Number:
    return add_multiple(block, right, A24, left)


def add(block: ArmBlock, left: Number, right: Number, chunk: int) -> Number:
    """With no chunk the whole sum comes first, and its top word is cut afterwards."""
    if block.isa.is_thumb2:
        return add_multiple(block, left, 1, right)
    if not chunk:
        total, _ = chains.add(block, [*left, ZERO], right)
        top, folded = _cut(block, total[-2:])
        return chains.add(block, [*total[:-2], top], [folded])[0]
    top, folded = _cut(block, chains.add(block, [left[-1], ZERO], right[-1:])[0])
    total, _ = chains.add(block, [*left[:-1], top], right[:-1], chunk=chunk)
    return chains.add(block, total, [folded], chunk=chunk)[0]


def subtract(block: ArmBlock, left: Number, right: Number) -> Number:
    """The registers hold a whole difference, which gains 2p if it is negative."""
    difference, borrow = chains.subtract(block, left, right)
    wrapped = block.bitwise("and", block.mask(borrow), block.constant(2 * DELTA))
    return chains.subtract(block, difference, [wrapped])[0]
