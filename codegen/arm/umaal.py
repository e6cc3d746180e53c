"""Products with UMAAL, which adds two words to a product and needs no carry flag."""

from collections.abc import Container
from itertools import product

from ..fields import PrimeField
from ..kernel import chains, modular
from ..kernel.dataflow import ZERO, Number, Word
from .block import ArmBlock

P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1


class _Columns:
    """Words that are waiting to be summed, by their weight."""

    def __init__(self, block: ArmBlock, size: int, fresh: Container[int]) -> None:
        self.block, self.fresh = block, fresh
        self.words: list[Number] = [[] for _ in range(2 * size)]

    def add_product(self, k: int, left: Word, right: Word) -> None:
        """It takes in two of its column's words, and leaves one there and one above.

        A column that is short of words is padded with zeros, which cost a cycle each. In a `fresh`
        column, which is two words short in all, one product takes in none instead. That
        costs a register for a while.
        """
        column = self.words[k]
        count = min(2, len(column))
        if count < 2 and k in self.fresh:
            count = 0
        addends = [column.pop() for _ in range(count)]
        low, high = self.block.multiply(left, right, *reversed(addends))
        column.append(low)
        self.words[k + 1].append(high)


def multiply(
    block: ArmBlock, left: Number, right: Number, width: int, fresh: Container[int]
) -> Number:
    """In square blocks, each by rows, so that a block's operands and sums fill the registers."""
    size = len(left)
    columns = _Columns(block, size, fresh)
    starts = range(0, size, width)
    for j0, i0 in product(starts, starts):
        for i, j in product(range(size)[i0 : i0 + width], range(size)[j0 : j0 + width]):
            columns.add_product(i + j, left[i], right[j])
    return [word for (word,) in columns.words]


def square(block: ArmBlock, number: Number) -> Number:
    """By columns. The flag carries the doubling, and a register carries the diagonal."""
    size = len(number)
    columns = _Columns(block, size, fresh=range(1, size, 2))
    result, carried = ([word] for word in block.multiply(number[0], number[0]))
    doubling = None
    for k in range(1, 2 * size - 1):
        for i in (i for i in range(size) if i < k - i < size):
            columns.add_product(k, number[i], number[k - i])
        (cross,) = columns.words[k]
        doubled, doubling = block.add(cross, cross, doubling)
        # In an odd column, a product of zero just adds the other two.
        factor = ZERO if k % 2 else number[k // 2]
        low, *carried = block.multiply(factor, factor, doubled, *carried)
        result.append(low)
    return [*result, block.add(carried[0], ZERO, doubling)[0]]


def reduce_p256(field: PrimeField, block: ArmBlock, wide: Number) -> Number:
    """As modular.reduce, with p + 1 = 2^96 + 2^192 + (2^32 - 1) 2^224 and the quotient q in place.

    The first term's carry is the flag; the others' are words, through products with 1 and 2^32 - 1.
    """
    if field.p != P256:
        raise ValueError(f"{field.name}: this reduction is for P-256's prime")
    total = [*wide, ZERO]
    one, ones = block.constant(1), block.constant(0xFFFFFFFF)
    tail = chains.constant(block, -(P256 + 1) >> 96, 6)
    flag = None
    small: Number = []
    large: Number = []
    for k in range(3, 17):
        total[k], flag = block.add(total[k], total[k - 3] if k < 11 else tail[k - 11], flag)
        if k == 8:
            small = [block.increment(small[0])]
        if 6 <= k < 14:
            total[k], *small = block.multiply(total[k - 6], one, total[k], *small)
        if 7 <= k < 15:
            total[k], *large = block.multiply(total[k - 7], ones, total[k], *large)
    total[14:], _ = chains.add(block, total[14:], small + large)
    return modular.add_p_if(block, field, total[8:16], total[16])[0]
