"""JSON Web Keys: RFC 7517, with the curves of RFC 7518, 8037 and 8812."""

import json
import re
from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress
from typing import Any

from ..errors import Error
from .material import Material, assemble, damaged, other_algorithm
from .suites import Sec1Suite, find_suite

_NAMES = {
    "secp256r1": "P-256",
    "secp384r1": "P-384",
    "secp521r1": "P-521",
    "secp256k1": "secp256k1",
    "x25519": "X25519",
    "ed25519": "Ed25519",
}


def _member(key: dict[str, str], name: str) -> bytes | None:
    if name not in key:
        return None
    letters = "".join(key[name].split()).rstrip("=")
    return b64decode(letters + "=" * (-len(letters) % 4), b"-_", validate=True)


def _read(key: dict[str, str]) -> Material:
    kind = key["kty"].strip().upper()
    if kind not in ("EC", "OKP"):
        raise other_algorithm({"RSA": "an RSA", "OCT": "a symmetric"}[kind])
    suite, public = find_suite(key["crv"]), _member(key, "x")
    if isinstance(suite, Sec1Suite) and public is not None:
        # Some writers drop leading zeros, or add one for a sign.
        coordinates = public, _member(key, "y") or b""
        size = suite.curve.field_size
        public = b"\4" + b"".join(part.lstrip(b"\0").rjust(size, b"\0") for part in coordinates)
    return assemble(suite, _member(key, "d"), public)


def is_jwk(text: str) -> bool:
    return (
        re.search(r"""[{,](?:\s|\\n){0,200}(?:\\?["'])?(?:kty|crv)(?:\\?["'])? {0,9}:""", text)
        is not None
    )


def _document(text: str) -> Any:  # noqa: ANN401 - whatever the file has
    decoder, text = json.JSONDecoder(strict=False), text[text.index("{") :]
    with suppress(ValueError):
        return decoder.raw_decode(text)[0]
    # As JavaScript and Python print it, or inside a string, or with a comma left over.
    text = re.sub(r"""\\"|'""", '"', text.replace("\\n", " ")).replace("True", "true")
    text = re.sub(r"(?<=[{,])\s*(\w+):", r'"\1":', text)
    return decoder.raw_decode(re.sub(r",\s*(?=[]}])", "", text))[0]


def read(text: str) -> Material:
    """A key, or a set of one, wherever it starts in the text."""
    try:
        document = _document(text)
        keys = document.get("keys", [document])
        if len(keys) > 1:
            raise Error("holds several keys; keep only the one you mean")
        return _read(keys[0])
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise damaged("JWK") from None


def write(key: Material) -> bytes:
    if key.suite.name not in _NAMES:
        raise Error(f"JWK has no name for {key.suite.name}; use PEM, DER or raw")
    is_point = isinstance(key.suite, Sec1Suite)
    parts = dict(zip("xy", key.coordinates(), strict=True)) if is_point else {"x": key.public}
    if key.private is not None:
        parts["d"] = key.private
    members = {name: urlsafe_b64encode(part).decode().rstrip("=") for name, part in parts.items()}
    head = {"kty": "EC" if is_point else "OKP", "crv": _NAMES[key.suite.name]}
    return f"{json.dumps(head | members, indent=2)}\n".encode()
