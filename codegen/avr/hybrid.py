"""Hybrid multiplication (Gura et al.), as refined by Uhsadel, Poschmann and Paar.

The product is summed column by column, each column `width` bytes wide, and each block of
width * width byte products is summed row by row. The top block is narrower if it must be.
"""

from ..kernel import chains
from ..kernel.dataflow import Number
from . import schoolbook
from .block import AvrBlock


def _add_block(block: AvrBlock, total: Number, factors: Number, row: Number, most: int) -> Number:
    """total + factors * row, which is known to fit `most` bytes."""
    product = schoolbook.multiply(block, factors, row, total[: len(row)])
    if rest := total[len(row) :]:
        upper = chains.padded(product[len(row) :], most - len(row))
        product[len(row) :] = chains.add(block, upper, rest)[0]
        block.need(product)
    return product


def multiply(block: AvrBlock, left: Number, right: Number, width: int) -> None:
    """Stores left * right, for operands of one length."""
    size = len(left)
    total: Number = []  # the running column
    starts = range(0, size, width)
    for column in range(0, 2 * starts[-1] + 1, width):
        most = min(2 * width + 1, 2 * size - column)
        for i in (i for i in starts if column - i in starts):
            total = _add_block(block, total, left[i:][:width], right[column - i :][:width], most)
        finished = total if column == 2 * starts[-1] else total[:width]
        block.store(finished, "result", column)
        total = total[width:]


def square(block: AvrBlock, number: Number, width: int) -> None:
    """Stores number^2. The blocks above the diagonal are summed once. Every two columns, what is
    finished of that sum is doubled, and gains the square of the diagonal's block."""
    size = len(number)
    total: Number = []
    shifted_out = carry = None
    starts = range(0, size, width)
    for start in starts:
        cross: Number = []
        for column in (2 * start, 2 * start + width):
            most = min(2 * width + 1, 2 * size - column)
            for i in (i for i in starts if column - i in starts and i > column - i):
                factors, row = number[i:][:width], number[column - i :][:width]
                total = _add_block(block, total, factors, row, most)
            cross, total = cross + total[:width], total[width:]
        digit = number[start:][:width]
        skipped = 0 if start else width  # the first column has no block above the diagonal
        cross = chains.padded(cross, 2 * width)[: 2 * len(digit) - skipped]
        doubled, shifted_out = chains.add(block, cross, cross, shifted_out)
        block.need(doubled)
        diagonal = schoolbook.square(block, digit, len(digit))
        summed, carry = chains.add(block, doubled, diagonal[skipped:], carry)
        block.store(diagonal[:skipped] + summed, "result", 2 * start)
