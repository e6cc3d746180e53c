"""COSE_Key: RFC 9052, section 7, with the curves of RFC 9053 and 8812."""

import io
import re
from collections.abc import Mapping
from typing import Any

import cbor2

from ..errors import Error
from .material import Material, assemble, damaged, other_algorithm
from .suites import Sec1Suite, find_suite

_TYPE, _CURVE, _X, _Y, _D = 1, -1, -2, -3, -4
_OKP, _EC2, _RSA, _SYMMETRIC = 1, 2, 3, 4
_NUMBERS = {
    "secp256r1": 1,
    "secp384r1": 2,
    "secp521r1": 3,
    "x25519": 4,
    "ed25519": 6,
    "secp256k1": 8,
}
# A map that starts with its type, so that a cut one is never taken for a raw key.
_START = re.compile(
    rb"[\xa3-\xa8]\x01[\x01\x02](?:\x20[\x01-\x08]|\x02[\x40-\x58]|\x03[\x26-\x38])"
)


def _parse(data: bytes) -> Mapping[Any, Any] | None:
    if not data or data[0] >> 5 != 5:  # the major type of a map
        return None
    try:
        key = cbor2.load(io.BytesIO(data))
    except (cbor2.CBORError, ValueError, TypeError, ArithmeticError, RecursionError, MemoryError):
        return None
    return key if _TYPE in key and _CURVE in key else None


def _member(key: Mapping[Any, Any], label: int) -> bytes | None:
    value = key.get(label)
    if value is None or isinstance(value, bytes):
        return value
    raise damaged("COSE_Key")


def read(data: bytes) -> Material | None:
    """None if the data is something else."""
    if (key := _parse(data)) is None:
        if _START.match(data):
            raise damaged("COSE_Key")
        return None
    if key[_TYPE] in (_RSA, _SYMMETRIC):
        raise other_algorithm("an RSA" if key[_TYPE] == _RSA else "a symmetric")
    number = key[_CURVE]
    if key[_TYPE] not in (_OKP, _EC2) or not isinstance(number, int) or abs(number) >> 32:
        raise damaged("COSE_Key")
    names = {known: name for name, known in _NUMBERS.items()}
    suite, public = find_suite(names.get(number, f"COSE {number}")), _member(key, _X)
    if isinstance(suite, Sec1Suite) and public is not None:
        if isinstance(key.get(_Y), bool):
            public = bytes([2 + key[_Y]]) + public
        else:
            public = b"\4" + public + (_member(key, _Y) or b"")
    return assemble(suite, _member(key, _D), public)


def write(key: Material, *, compressed: bool) -> bytes:
    """In the deterministic order of RFC 8949, section 4.2.1."""
    if key.suite.name not in _NUMBERS:
        raise Error(f"COSE has no number for {key.suite.name}; use PEM, DER or raw")
    members: dict[int, object] = {_TYPE: _OKP, _CURVE: _NUMBERS[key.suite.name], _X: key.public}
    if isinstance(key.suite, Sec1Suite):
        x, y = key.coordinates()
        members |= {_TYPE: _EC2, _X: x, _Y: key.point(compressed=True)[0] == 3 if compressed else y}
    if key.private is not None:
        members[_D] = key.private
    return cbor2.dumps(members)
