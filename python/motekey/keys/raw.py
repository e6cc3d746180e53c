"""Keys as bare bytes, which say neither their curve nor, always, which half they are."""

from enum import Enum

from ..errors import Error, OptionError
from .material import Material, assemble, curve_needed
from .suites import ED25519, SUITES, Sec1Suite, Suite


class Want(Enum):
    """What the caller needs, which is also what it takes ambiguous bytes to be."""

    PRIVATE = "private"
    PUBLIC = "public"
    EITHER = "either"


def _as_scalar(data: bytes, suite: Sec1Suite) -> bytes | None:
    """Bytes that might be a cut key are not one."""
    if len(data) == suite.private_size + 1 and data[0] == 0 and data[1] >= 0x80:
        return data[1:]  # with the sign byte of Java, and of OpenSSL's text
    if suite.private_size > suite.curve.field_size:
        # The 160-bit curves' orders have 161 bits. A key starts with 0 or 1, and a point with more.
        if len(data) == suite.curve.field_size and data[0] > 4:
            return data
        return data if len(data) == suite.private_size and data[0] < 2 else None
    return data if len(data) == suite.private_size else None


def _as_point(data: bytes, suite: Sec1Suite) -> bytes | None:
    if len(data) == suite.public_size - 1:
        return b"\4" + data
    is_compressed = len(data) == suite.curve.point_size(compressed=True) and data[0] in (2, 3)
    return data if is_compressed or len(data) == suite.public_size else None


def _fits(data: bytes, suite: Suite) -> bool:
    if isinstance(suite, Sec1Suite):
        return bool(_as_scalar(data, suite) or _as_point(data, suite))
    return len(data) == suite.private_size


def _read_point(point: bytes, suite: Sec1Suite) -> Material:
    try:
        return assemble(suite, None, point)
    except Error as error:
        x, y = Material(suite, point).coordinates()
        try:
            suite.validated(b"\4" + x[::-1] + y[::-1])
        except Error:
            raise error from None
    raise Error("the point is little-endian; reverse the bytes of each coordinate")


def _read_sec1(data: bytes, suite: Sec1Suite, want: Want) -> Material:
    if point := _as_point(data, suite):
        return _read_point(point, suite)
    if not (scalar := _as_scalar(data, suite)):
        compressed = suite.curve.point_size(compressed=True)
        raise Error(
            f"its {len(data)} bytes are no key on {suite.name}, where a private one has "
            f"{suite.private_size} and a public one {compressed}, {suite.public_size - 1} or "
            f"{suite.public_size}; check the curve, or copy it again"
        )
    if want is Want.PUBLIC:
        # To take a published x for a private key would be to trust a key that everyone has.
        raise OptionError(
            f"its {len(data)} bytes may be a private key, or a point's x alone",
            "use load_private_key for the one, or put 02 or 03 before the other",
            "add --kind private for the one, or put 02 or 03 before the other",
        )
    return assemble(suite, scalar, None)


def _read(data: bytes, suite: Suite, want: Want) -> Material:
    if isinstance(suite, Sec1Suite):
        return _read_sec1(data, suite, want)
    if suite is ED25519 and len(data) == suite.private_size + suite.public_size:
        return assemble(suite, data[: suite.private_size], data[suite.private_size :])  # NaCl's
    if want is Want.EITHER and _fits(data, suite):
        raise Error(
            f"a raw {suite.name} key may be either half; add --kind private or --kind public"
        )
    return assemble(suite, data, None) if want is Want.PRIVATE else assemble(suite, None, data)


def read(data: bytes, suite: Suite | None, want: Want) -> Material:
    if suite is None:
        if any(_fits(data, known) or len(data) == known.signature_size for known in SUITES):
            raise curve_needed("a raw key")
        raise not_a_key()
    try:
        return _read(data, suite, want)
    except Error as error:
        if want is Want.EITHER and len(data) == suite.signature_size:
            raise Error(f"{error}. If it is a signature, add --kind signature") from None
        raise


def not_a_key() -> Error:
    return Error(
        "not a key, or one that is cut short; "
        "give PEM, DER, JWK, COSE_Key, a C header, or the key's bytes raw or in hex"
    )
