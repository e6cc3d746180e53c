"""The curves by name. generated/curves.py lists them."""

from dataclasses import dataclass

from .errors import Error
from .generated.curves import ROWS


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

    def point_size(self, *, compressed: bool) -> int:
        return 1 + self.field_size * (1 if compressed else 2)


CURVES = tuple(Curve(*row) for row in ROWS)


def find_curve(name: str) -> Curve:
    for curve in CURVES:
        if name.casefold() in map(str.casefold, (curve.name, *curve.aliases)):
            return curve
    raise Error(f"unknown curve {name!r}; use one of {', '.join(curve.name for curve in CURVES)}")
