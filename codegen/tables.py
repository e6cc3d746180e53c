"""The multiples of the base point that sit in flash."""

from .curves import Comb, Curve, Point


def signed_sums(weights: list[int], teeth: int) -> list[int]:
    """A signed comb (Hamburg, "Fast and compact elliptic-curve cryptography", section 3.3).

    Bit i of an entry's index is the sign of tooth i; the top tooth is always positive.
    """
    multiples = []
    for first in range(0, len(weights), teeth):
        *lower, top = weights[first : first + teeth]
        for index in range(1 << len(lower)):
            multiples.append(top + sum(w if index >> i & 1 else -w for i, w in enumerate(lower)))
    return multiples


def comb_multiples(curve: Curve, comb: Comb) -> list[int]:
    weights = [1 << row * comb.spacing(curve) for row in range(comb.teeth * comb.count)]
    # src/curve/comb.c derives this bound, under which only its last addition can be exceptional.
    if 8 * sum(weights) >= curve.n:
        raise ValueError(f"{curve.name}: the comb's top row is too close to the order")
    return signed_sums(weights, comb.teeth)


def comb_points(curve: Curve, comb: Comb) -> list[Point]:
    return [curve.multiply(multiple, curve.g) for multiple in comb_multiples(curve, comb)]


def odd_multiples(curve: Curve) -> list[Point]:
    return [curve.multiply(k, curve.g) for k in range(1, 1 << (curve.base_window - 1), 2)]
