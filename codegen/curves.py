"""The table of curves. Parameters are from SEC 2, version 1.0."""

from dataclasses import dataclass

from .fields import PrimeField, Reduction

Point = tuple[int, int]


@dataclass(frozen=True)
class Comb:
    """A fixed-base table of count * 2^(teeth - 1) points."""

    teeth: int
    count: int

    def spacing(self, curve: "Curve") -> int:
        return -(-curve.n.bit_length() // (self.teeth * self.count))


@dataclass(frozen=True, kw_only=True)
class Curve(PrimeField):
    """The group of prime order n on y^2 = x^3 + ax + b modulo p."""

    aliases: tuple[str, ...]
    table_id: int  # names the curve in a pinned table: its id in RFC 4492, or else from 128 to 191
    a: int
    b: int
    g: Point
    n: int
    cofactor: int = 1
    indexed_comb: Comb  # for cores with no cache, which read one entry
    scanned_comb: Comb  # for the others, which read them all and so want few teeth
    base_window: int  # verification's table has 2^(base_window - 2) odd multiples of g

    def __post_init__(self) -> None:
        x, y = self.g
        if (x**3 + self.a * x + self.b - y * y) % self.p:
            raise ValueError(f"{self.name}: g is not on the curve")
        if self.multiply(self.n - 1, self.g) != (x, self.p - y):
            raise ValueError(f"{self.name}: n is not the order of g")

    @property
    def scalar_size(self) -> int:
        return (self.n.bit_length() + 7) // 8

    @property
    def security_bits(self) -> int:
        """Pollard's rho takes sqrt(n) steps."""
        return self.n.bit_length() // 2

    @property
    def is_legacy(self) -> bool:
        return self.security_bits < 112

    @property
    def workspace_bits(self) -> int:
        return max(self.bits, self.n.bit_length())

    def add(self, first: Point, second: Point) -> Point:
        """The affine group law, for a sum that is not infinity."""
        (x1, y1), (x2, y2) = first, second
        if first == second:
            slope = (3 * x1 * x1 + self.a) * pow(2 * y1, -1, self.p)
        else:
            slope = (y2 - y1) * pow(x2 - x1, -1, self.p)
        x3 = (slope * slope - x1 - x2) % self.p
        return x3, (slope * (x1 - x3) - y1) % self.p

    def multiply(self, scalar: int, point: Point) -> Point:
        """scalar * point, for 0 < scalar < n."""
        total = point
        for bit in bin(scalar)[3:]:
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, point)
        return total


def _hex(*pieces: str) -> int:
    return int("".join(pieces), 16)


CURVES = (
    Curve(
        name="secp128r1",
        aliases=(),
        table_id=128,
        p=2**128 - 2**97 - 1,
        a=-3,
        b=0xE87579C11079F43DD824993C2CEE5ED3,
        g=(0x161FF7528B899B2D0C28607CA52C5B86, 0xCF5AC8395BAFEB13C02DA292DDED7A83),
        n=0xFFFFFFFE0000000075A30D1B9038A115,
        reduction=Reduction.MONTGOMERY,
        indexed_comb=Comb(teeth=5, count=2),
        scanned_comb=Comb(teeth=5, count=2),
        base_window=5,
    ),
    Curve(
        name="secp128r2",
        aliases=(),
        table_id=129,
        p=2**128 - 2**97 - 1,
        a=0xD6031998D1B3BBFEBF59CC9BBFF9AEE1,
        b=0x5EEEFCA380D02919DC2C6558BB6D8A5D,
        g=(0x7B6AA5D85E572983E6FB32A7CDEBC140, 0x27B6916A894D3AEE7106FE805FC34B44),
        n=0x3FFFFFFF7FFFFFFFBE0024720613B5A3,
        cofactor=4,
        reduction=Reduction.MONTGOMERY,
        indexed_comb=Comb(teeth=5, count=2),
        scanned_comb=Comb(teeth=5, count=2),
        base_window=5,
    ),
    Curve(
        name="secp160k1",
        aliases=("ansip160k1",),
        table_id=15,
        p=2**160 - 2**32 - 21389,
        a=0,
        b=7,
        g=(0x3B4C382CE37AA192A4019E763036F4F5DD4D7EBB, 0x938CF935318FDCED6BC28286531733C3F03C4FEE),
        n=0x100000000000000000001B8FA16DFAB9ACA16B6B3,
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=5, count=3),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=5,
    ),
    Curve(
        name="secp160r1",
        aliases=("ansip160r1",),
        table_id=16,
        p=2**160 - 2**31 - 1,
        a=-3,
        b=0x1C97BEFC54BD7A8B65ACF89F81D4D4ADC565FA45,
        g=(0x4A96B5688EF573284664698968C38BB913CBFC82, 0x23A628553168947D59DCC912042351377AC5FB32),
        n=0x100000000000000000001F4C8F927AED3CA752257,
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=5, count=3),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=5,
    ),
    Curve(
        name="secp160r2",
        aliases=("ansip160r2",),
        table_id=17,
        p=2**160 - 2**32 - 21389,
        a=-3,
        b=0xB4E134D3FB59EB8BAB57274904664D5AF50388BA,
        g=(0x52DCB034293A117E1F4FF11B30F7199D3144CE6D, 0xFEAFFEF2E331F296E071FA0DF9982CFEA7D43F2E),
        n=0x100000000000000000000351EE786A818F3A1A16B,
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=5, count=3),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=5,
    ),
    Curve(
        name="secp192k1",
        aliases=("ansip192k1",),
        table_id=18,
        p=2**192 - 2**32 - 4553,
        a=0,
        b=3,
        g=(
            0xDB4FF10EC057E9AE26B07D0280B7F4341DA5D1B1EAE06C7D,
            0x9B2F2F6D9C5628A7844163D015BE86344082AA88D95E2F9D,
        ),
        n=0xFFFFFFFFFFFFFFFFFFFFFFFE26F2FC170F69466A74DEFD8D,
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=6, count=2),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=6,
    ),
    Curve(
        name="secp192r1",
        aliases=("P-192", "P192", "prime192v1", "nistp192"),
        table_id=19,
        p=2**192 - 2**64 - 1,
        a=-3,
        b=0x64210519E59C80E70FA7E9AB72243049FEB8DEECC146B9B1,
        g=(
            0x188DA80EB03090F67CBF20EB43A18800F4FF0AFD82FF1012,
            0x7192B95FFC8DA78631011ED6B24CDD573F977A11E794811,
        ),
        n=0xFFFFFFFFFFFFFFFFFFFFFFFF99DEF836146BC9B1B4D22831,
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=6, count=2),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=6,
    ),
    Curve(
        name="secp224r1",
        aliases=("P-224", "P224", "nistp224", "ansip224r1"),
        table_id=21,
        p=2**224 - 2**96 + 1,
        a=-3,
        b=0xB4050A850C04B3ABF54132565044B0B7D7BFD8BA270B39432355FFB4,
        g=(
            0xB70E0CBD6BB4BF7F321390B94A03C1D356C21122343280D6115C1D21,
            0xBD376388B5F723FB4C22DFE6CD4375A05A07476444D5819985007E34,
        ),
        n=0xFFFFFFFFFFFFFFFFFFFFFFFFFFFF16A2E0B8F03E13DD29455C5C2A3D,
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=6, count=2),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=6,
    ),
    Curve(
        name="secp256k1",
        aliases=("ansip256k1",),
        table_id=22,
        p=2**256 - 2**32 - 977,
        a=0,
        b=7,
        g=(
            0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
            0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
        ),
        n=0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141,
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=7, count=2),
        scanned_comb=Comb(teeth=5, count=4),
        base_window=7,
    ),
    Curve(
        name="secp256r1",
        aliases=("P-256", "P256", "prime256v1", "nistp256"),
        table_id=23,
        p=2**256 - 2**224 + 2**192 + 2**96 - 1,
        a=-3,
        b=0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
        g=(
            0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
            0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
        ),
        n=0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
        reduction=Reduction.MONTGOMERY,
        indexed_comb=Comb(teeth=7, count=2),
        scanned_comb=Comb(teeth=5, count=4),
        base_window=7,
    ),
    Curve(
        name="secp384r1",
        aliases=("P-384", "P384", "nistp384", "ansip384r1"),
        table_id=24,
        p=2**384 - 2**128 - 2**96 + 2**32 - 1,
        a=-3,
        b=_hex(
            "B3312FA7E23EE7E4988E056BE3F82D19181D9C6EFE8141120314088F5013875AC6",
            "56398D8A2ED19D2A85C8EDD3EC2AEF",
        ),
        g=(
            _hex(
                "AA87CA22BE8B05378EB1C71EF320AD746E1D3B628BA79B9859F741E082542A3855",
                "02F25DBF55296C3A545E3872760AB7",
            ),
            _hex(
                "3617DE4A96262C6F5D9E98BF9292DC29F8F41DBD289A147CE9DA3113B5F0B8C00A",
                "60B1CE1D7E819D7A431D7C90EA0E5F",
            ),
        ),
        n=_hex(
            "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFC7634D81F4372DDF58",
            "1A0DB248B0A77AECEC196ACCC52973",
        ),
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=6, count=2),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=5,
    ),
    Curve(
        name="secp521r1",
        aliases=("P-521", "P521", "nistp521", "ansip521r1"),
        table_id=25,
        p=2**521 - 1,
        a=-3,
        b=_hex(
            "51953EB9618E1C9A1F929A21A0B68540EEA2DA725B99B315F3B8B489918EF109E1",
            "56193951EC7E937B1652C0BD3BB1BF073573DF883D2C34F1EF451FD46B503F00",
        ),
        g=(
            _hex(
                "C6858E06B70404E9CD9E3ECB662395B4429C648139053FB521F828AF606B4D3DBA",
                "A14B5E77EFE75928FE1DC127A2FFA8DE3348B3C1856A429BF97E7E31C2E5BD66",
            ),
            _hex(
                "11839296A789A3BC0045C8A5FB42C7D1BD998F54449579B446817AFBD17273E662",
                "C97EE72995EF42640C550B9013FAD0761353C7086A272C24088BE94769FD16650",
            ),
        ),
        n=_hex(
            "1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF",
            "A51868783BF2F966B7FCC0148F709A5D03BB5C9B8899C47AEBB6FB71E91386409",
        ),
        reduction=Reduction.FOLD,
        indexed_comb=Comb(teeth=5, count=2),
        scanned_comb=Comb(teeth=5, count=3),
        base_window=5,
    ),
)
