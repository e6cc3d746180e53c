"""The Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, with the parameters of RFC 8032, section 5.1."""

from .field import P

Point = tuple[int, int]

D = -121665 * pow(121666, -1, P) % P
ROOT_OF_MINUS_ONE = pow(2, (P - 1) // 4, P)
L = 2**252 + 27742317777372353535851937790883648493
BASE = (
    15112221349535400772501151409588531511454012693041857206046113283949847762202,
    4 * pow(5, -1, P) % P,
)


def _add(first: Point, second: Point) -> Point:
    (x1, y1), (x2, y2) = first, second
    cross = D * x1 * x2 * y1 * y2 % P
    inverse = pow(1 - cross * cross, -1, P)
    return (
        (x1 * y2 + x2 * y1) * (1 - cross) * inverse % P,
        (y1 * y2 + x1 * x2) * (1 + cross) * inverse % P,
    )


def base_multiple(scalar: int) -> Point:
    total = (0, 1)
    for bit in f"{scalar % L:b}":
        total = _add(total, total)
        if bit == "1":
            total = _add(total, BASE)
    return total
