"""The curves by name. generated/curves.py lists them."""

import math
from dataclasses import dataclass

from .errors import Error
from .generated.curves import BINARY_ROWS, ROWS


@dataclass(frozen=True)
class Curve:
    """y^2 = x^3 + ax + b modulo p, with the base point (gx, gy) of order n."""

    name: str
    aliases: tuple[str, ...]
    p: int
    a: int
    b: int
    gx: int
    gy: int
    n: int
    cofactor: int
    scale_bits: int  # under the curve's own reduction, field elements are stored times 2^scale_bits

    @property
    def field_bits(self) -> int:
        return self.p.bit_length()

    @property
    def order_bits(self) -> int:
        return self.n.bit_length()

    @property
    def field_size(self) -> int:
        return (self.field_bits + 7) // 8

    @property
    def scalar_size(self) -> int:
        return (self.order_bits + 7) // 8

    @property
    def security_bits(self) -> int:
        """Pollard's rho takes sqrt(n) steps."""
        return self.order_bits // 2

    @property
    def workspace_bits(self) -> int:
        """For MK_WORKSPACE_CELLS."""
        return max(self.field_bits, self.order_bits)

    def point_size(self, *, compressed: bool) -> int:
        return 1 + self.field_size * (1 if compressed else 2)


@dataclass(frozen=True)
class BinaryCurve(Curve):
    """y^2 + xy = x^3 + a x^2 + b modulo the polynomial p, whose coefficients are its bits."""

    equivalent_bits: int  # of a prime curve whose workspace is large enough

    @property
    def field_bits(self) -> int:
        return self.p.bit_length() - 1

    @property
    def security_bits(self) -> int:
        """The Frobenius map shortens Pollard's rho by the root of the field's bits."""
        return round(math.log2(self.n / self.field_bits) / 2)

    @property
    def workspace_bits(self) -> int:
        return self.equivalent_bits


CURVES = tuple(Curve(*row) for row in ROWS)  # over prime fields
BINARY_CURVES = tuple(BinaryCurve(*row) for row in BINARY_ROWS)
EVERY_CURVE = (*CURVES, *BINARY_CURVES)


def find_curve(name: str) -> Curve:
    for curve in EVERY_CURVE:
        if name.casefold() in map(str.casefold, (curve.name, *curve.aliases)):
            return curve
    names = ", ".join(curve.name for curve in EVERY_CURVE)
    raise Error(f"unknown curve {name!r}; use one of {names}")


def plain_name(written: str) -> str:
    """A curve's own name for any of its aliases, and any other name in lower case."""
    try:
        return find_curve(written).name
    except Error:
        return written.casefold()
