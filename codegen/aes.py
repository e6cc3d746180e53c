"""AES's S-box, from its definition in FIPS 197, section 5.1.1: as a table, and as a circuit.

The circuit inverts in GF(16)[y] / (y^2 + y + c), where the inverse of a y + b is (a y + a + b) / d,
and d = c a^2 + a b + b^2 is in GF(16). Each layer is written in its algebraic normal form.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import xor

from .output import Files, header

MODULUS = 0x11B


def _multiply(a: int, b: int) -> int:
    product = 0
    for bit in reversed(range(8)):
        product = product << 1 ^ (MODULUS if product & 0x80 else 0) ^ (a if b >> bit & 1 else 0)
    return product


def _power(value: int, exponent: int) -> int:
    return reduce(_multiply, [value] * exponent, 1)


def _affine(value: int) -> int:
    turned = reduce(xor, (value << bits for bits in range(5)))
    return (turned ^ turned >> 8 ^ 0x63) & 0xFF


@cache
def sbox_rows() -> list[str]:
    entries = [f"0x{_affine(_power(value, 254)):02x}" for value in range(256)]
    return [", ".join(entries[i : i + 16]) for i in range(0, 256, 16)]


def _layer(
    outputs: Sequence[str], inputs: Sequence[str], function: Callable[[int], int]
) -> list[str]:
    """Both lists name bits, the least significant first."""
    terms = [function(value) for value in range(1 << len(inputs))]
    for bit in range(len(inputs)):  # the Moebius transform
        terms = [t ^ terms[i ^ 1 << bit] if i >> bit & 1 else t for i, t in enumerate(terms)]

    def product(term: int) -> str:
        factors = [name for bit, name in enumerate(inputs) if term >> bit & 1]
        return f"({' & '.join(factors)})" if len(factors) > 1 else "".join(factors) or "0xffffU"

    return [
        f"    {name} = {' ^ '.join(product(i) for i, t in enumerate(terms) if t >> bit & 1)};"
        for bit, name in enumerate(outputs)
    ]


def _circuit() -> list[str]:
    root = next(w for w in range(256) if _power(w, 4) == w ^ 1)
    small = [  # GF(16), by its coordinates in powers of that root
        reduce(xor, (_power(root, bit) for bit in range(4) if n >> bit & 1), 0) for n in range(16)
    ]
    y = next(y for y in range(256) if y not in small and _multiply(y, y) ^ y in small)
    large = [_multiply(small[n >> 4], y) ^ small[n & 15] for n in range(256)]

    def times(pair: int) -> int:
        return small.index(_multiply(small[pair >> 4], small[pair & 15]))

    def declared(names: Sequence[str]) -> list[str]:
        return [f"unsigned {name}" for name in names]

    planes = [f"planes[{bit}]" for bit in range(8)]
    a, b, s, d, e, high, low = (
        [f"{name}{bit}" for bit in range(4)] for name in ("a", "b", "s", "d", "e", "high", "low")
    )
    return [
        *_layer(declared(b + a), planes, large.index),
        *_layer(declared(s), b + a, lambda n: n >> 4 ^ n & 15),
        *_layer(declared(d), b + a, lambda n: small.index(_power(large[n], 17))),
        *_layer(declared(e), d, lambda n: small.index(_power(small[n], 14))),
        *_layer(declared(high), a + e, times),
        *_layer(declared(low), s + e, times),
        *_layer(planes, low + high, lambda n: _affine(large[n])),
    ]


def files() -> Files:
    rows = "".join(f"    {row},\n" for row in sbox_rows())
    circuit = "\n".join(_circuit())
    return header(
        "src/arch/generated/aes_sbox.h",
        "AES's S-box.",
        f"static const uint8_t sbox[256] MK_FLASH(aes_sbox) = {{\n{rows}}};",
    ) | header(
        "src/arch/generated/aes_circuit.h",
        "AES's S-box on 16 bytes at once. Plane i holds bit i of each.",
        f"static void substitute(unsigned planes[8]) {{\n{circuit}\n}}",
    )
