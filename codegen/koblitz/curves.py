"""The table of Koblitz curves. Parameters are from SEC 2, version 1.0."""

import math
from dataclasses import dataclass

from ..curves import Point
from .field import BinaryField


@dataclass(frozen=True, kw_only=True)
class KoblitzCurve(BinaryField):
    """The group of prime order n on y^2 + xy = x^3 + a x^2 + 1."""

    aliases: tuple[str, ...]
    table_id: int  # its id in RFC 4492
    a: int
    g: Point
    n: int
    digits: int  # of a scalar in base tau: a multiple of every window's width
    # MK_WORKSPACE_CELLS counts a prime curve's numbers. This curve keeps up to five more.
    workspace_bits: int

    def __post_init__(self) -> None:
        x, y = self.g
        if self.mul(y, x ^ y) != self.mul(self.mul(x, x), x ^ self.a) ^ 1:
            raise ValueError(f"{self.name}: g is not on the curve")

    @property
    def scalar_size(self) -> int:
        return (self.n.bit_length() + 7) // 8

    @property
    def security_bits(self) -> int:
        """Pollard's rho takes sqrt(n / m) steps, since the Frobenius map makes m points one."""
        return round(math.log2(self.n / self.bits) / 2)

    @property
    def is_legacy(self) -> bool:
        return self.security_bits < 112

    @property
    def mu(self) -> int:
        """The Frobenius map tau satisfies tau^2 = mu tau - 2."""
        return 1 if self.a else -1

    @property
    def cofactor(self) -> int:
        return 3 - self.mu

    def frobenius(self, point: Point) -> Point:
        x, y = point
        return self.mul(x, x), self.mul(y, y)

    def add(self, first: Point, second: Point) -> Point:
        """For points that differ in x."""
        (x1, y1), (x2, y2) = first, second
        slope = self.divide(y1 ^ y2, x1 ^ x2)
        x3 = self.mul(slope, slope ^ 1) ^ x1 ^ x2 ^ self.a
        return x3, self.mul(slope, x1 ^ x3) ^ x3 ^ y1

    def with_lambda(self, point: Point) -> Point:
        x, y = point
        return x, x ^ self.divide(y, x)

    def window_table(self, width: int) -> list[Point]:
        """(tau^(width - 1) +- ... +- tau +- 1) g. Bit i of an index is set for +tau^i."""
        x, y = self.g
        table = [self.g]
        for _ in range(width - 1):
            signed = (x, x ^ y), (x, y)
            table = [self.add(self.frobenius(point), last) for point in table for last in signed]
        return table


KOBLITZ_CURVES = (
    KoblitzCurve(
        name="sect163k1",
        aliases=("K-163", "nistk163", "ansit163k1"),
        table_id=1,
        bits=163,
        terms=(7, 6, 3, 0),
        a=1,
        g=(
            0x2FE13C0537BBC11ACAA07D793DE4E6D5E5C94EEE8,
            0x289070FB05D38FF58321F2E800536D538CCDAA3D9,
        ),
        n=0x4000000000000000000020108A2E0CC0D99F8A5EF,
        digits=168,
        workspace_bits=256,
    ),
    KoblitzCurve(
        name="sect233k1",
        aliases=("K-233", "nistk233", "ansit233k1"),
        table_id=6,
        bits=233,
        terms=(74, 0),
        a=0,
        g=(
            0x17232BA853A7E731AF129F22FF4149563A419C26BF50A4C9D6EEFAD6126,
            0x1DB537DECE819B7F70F555A67C427A8CD9BF18AEB9B56E0C11056FAE6A3,
        ),
        n=0x8000000000000000000000000000069D5BB915BCD46EFB1AD5F173ABDF,
        digits=240,
        workspace_bits=352,
    ),
)
