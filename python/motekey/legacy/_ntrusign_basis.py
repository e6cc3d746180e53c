"""The broken NTRUSign's key generation: completing a short (f, g) to a basis with f G - g F = q.

Hoffstein, Howgrave-Graham, Pipher, Silverman and Whyte (2003). It needs integers of thousands of
bits, and is not constant-time. Polynomials are arrays of Python's integers, modulo x^N - 1.
"""

import math
import random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Polynomial = NDArray[Any]

N, BITS, MINUS_COUNT = 167, 7, 20
Q = 2**BITS
_PLACE_BITS = 9
_VERSION = b"\1"
_GENERATOR = 5  # of the units modulo N

# A signature's squared norm averages (|f|^2 + |g|^2 + (|F|^2 + |G|^2) / 16) N / 12. This keeps
# that under 2,620, against a bound of 3,025.
_COMPLETION_NORM_MAX = 1700


class Basis(NamedTuple):
    f: Polynomial
    g: Polynomial
    big_f: Polynomial
    big_g: Polynomial
    h: Polynomial


def _multiply(a: Polynomial, b: Polynomial) -> Polynomial:
    product = np.append(np.convolve(a, b), 0)
    return product[:N] + product[N:]  # type: ignore[no-any-return]


def _conjugate(a: Polynomial, power: int) -> Polynomial:
    """a(x^power)."""
    return a[np.arange(N) * pow(power, -1, N) % N]


def _scaled_inverse(a: Polynomial) -> tuple[Polynomial, int]:
    """b, and the integer a b: the resultant of a and x^N - 1.

    The product of all N - 1 conjugates is r + c (1 + x + ... + x^(N-1)), so all but a itself make
    b, once c is taken out. They are gathered by doubling, as in Itoh and Tsujii's inversion."""
    product, count = a, 1
    for bit in f"{N - 2:b}"[1:]:
        product = _multiply(product, _conjugate(product, _GENERATOR**count))
        count *= 2
        if bit == "1":
            product = _multiply(a, _conjugate(product, _GENERATOR))
            count += 1
    others = _conjugate(product, _GENERATOR)
    first, c = _multiply(a, others)[:2]
    return a.sum() * others - c, a.sum() * (first - c)


def complete(f: Polynomial, g: Polynomial) -> Basis | None:
    """None if there is no such basis, or if f has no inverse modulo q."""
    (over_f, of_f), (over_g, of_g) = _scaled_inverse(f), _scaled_inverse(g)
    if math.gcd(of_f, 2 * of_g) != 1:
        return None
    u = pow(of_f, -1, of_g)
    big_f, big_g = Q * ((u * of_f - 1) // of_g) * over_g, Q * u * over_f
    # Take away the multiple of (f, g) that is nearest to (F, G).
    f_bar, g_bar = _conjugate(f, -1), _conjugate(g, -1)
    over_norm, divisor = _scaled_inverse(_multiply(f, f_bar) + _multiply(g, g_bar))
    projection = _multiply(_multiply(big_f, f_bar) + _multiply(big_g, g_bar), over_norm)
    nearest = (2 * projection + divisor) // (2 * divisor)
    big_f, big_g = big_f - _multiply(nearest, f), big_g - _multiply(nearest, g)
    return Basis(f, g, big_f, big_g, _multiply(big_f, over_f) * pow(of_f, -1, Q) % Q)


def _ternary(places: list[int]) -> Polynomial:
    result = np.zeros(N, object)
    result[places] = 1
    result[places[:MINUS_COUNT]] = -1
    return result


def _pack(values: list[int], bits: int) -> bytes:
    number = sum(value << bits * i for i, value in enumerate(values))
    return _VERSION + number.to_bytes((len(values) * bits + 7) // 8, "little")


def generate(chance: random.Random) -> tuple[bytes, bytes]:
    """The private and the public key."""
    while True:
        f, g = (chance.sample(range(N), 2 * MINUS_COUNT + 1) for _ in range(2))
        basis = complete(_ternary(f), _ternary(g))
        if basis and (basis.big_f**2 + basis.big_g**2).sum() <= _COMPLETION_NORM_MAX:
            return _pack(f + g, _PLACE_BITS), _pack(list(basis.h), BITS)
