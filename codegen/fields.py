"""A prime field, as the back ends see it."""

from dataclasses import dataclass
from enum import Enum


class Reduction(Enum):
    """The curve's own reduction. Every back end uses the same, so that they share their tables.

    It fixes the scale of the coordinates in a pinned table, so a curve's can never change.
    """

    FOLD = "fold"  # p = 2^bits - delta for a small delta; elements are stored as they are
    MONTGOMERY = "montgomery"  # elements are stored times 2^bits; bits is a multiple of 64
    SCALED = "scaled"  # formulas run modulo 3p; elements are stored as they are. See legacy/p101/


@dataclass(frozen=True, kw_only=True)
class PrimeField:
    name: str
    p: int
    reduction: Reduction

    @property
    def bits(self) -> int:
        return self.p.bit_length()

    @property
    def field_size(self) -> int:
        return (self.bits + 7) // 8

    @property
    def scale_bits(self) -> int:
        """The field element x is stored as x * R mod p, for R = 2^scale_bits."""
        return self.bits if self.reduction is Reduction.MONTGOMERY else 0
