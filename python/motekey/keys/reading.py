"""Finds out which form a key or a signature is in, and reads it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .. import files
from ..errors import Error, InvalidSignature, OptionError
from . import c_header, cose, der, jwk, raw, text
from .material import Material, assemble, other_algorithm
from .raw import Want
from .suites import SUITES, Sec1Suite, Suite, find_suite

FILE_LIMIT = files.MIB
LIMIT_PURPOSE = "a key or signature; check that it is the right file"

_RAW_SIZE_MAX = max(max(suite.public_size, suite.signature_size) for suite in SUITES)
_SSH = re.compile(r"BEGIN (?:OPENSSH|SSH2)|\b(?:ssh-(?:rsa|ed25519)|ecdsa-sha2-nistp\d+) AAAA")
_KEY_LABEL = re.compile(r"KEY|CERTIFICATE|EC PARAMETERS")


@dataclass(frozen=True)
class Found:
    key: Material
    form: str


@dataclass(frozen=True)
class Reader:
    suite: Suite | None  # for a key that does not name its own
    want: Want
    password: Callable[[], bytes]

    def _pem(self, blocks: list[text.Block]) -> Found:
        for block in blocks:
            if block.cipher and block.label.startswith(("RSA", "DSA")):
                raise other_algorithm("an RSA" if block.label[0] == "R" else "a DSA")
        if not (useful := [block for block in blocks if _KEY_LABEL.search(block.label)]):
            raise Error(f"holds {blocks[0].label[:40]}, not a key; check that it is the right file")
        key, structure = der.read(useful, self.suite, self.password)
        return Found(key, f"{structure}, PEM")

    def _structured_text(self, content: str) -> Found | None:
        if _SSH.search(content):
            raise Error("is an SSH key; export it with `ssh-keygen -e -m PKCS8`, or make a new one")
        if "BEGIN PGP" in content:
            raise other_algorithm("an OpenPGP")
        if blocks := list(text.pem_blocks(content)):
            return self._pem(blocks)
        if jwk.is_jwk(content):
            return Found(jwk.read(content), "JWK")
        if key := c_header.read(content):
            return Found(key, "C header")
        if key := _openssl_listing(content):
            return Found(key, "OpenSSL's text")
        return None

    def _binary(self, data: bytes) -> Found:
        if der.starts_like_key(data):
            key, structure = der.read(der.split(data), self.suite, self.password)
            return Found(key, f"{structure}, DER")
        if cose_key := cose.read(data):
            return Found(cose_key, "COSE_Key")
        if der.signature_numbers(data):
            raise Error("is a signature, not a key; check the order of the files")
        return Found(raw.read(data, self.suite, self.want), "raw")

    def read(self, data: bytes) -> Found:
        files.check_size(len(data), FILE_LIMIT, LIMIT_PURPOSE)
        if not data.strip():
            raise Error("is empty; check that it is the right file")
        # A certificate may hold any text, even another key's PEM.
        if der.starts_like_key(data) or (content := text.as_text(data)) is None:
            return self._binary(data)
        if found := self._structured_text(content):
            return found
        if (spelled := _spelled(data, content)) is None:
            raise raw.not_a_key()
        # Kubernetes and CI settings hold whole files in base64.
        inner = None if spelled == data or der.starts_like_key(spelled) else text.as_text(spelled)
        return (self._structured_text(inner) if inner else None) or self._binary(spelled)


def _spelled(data: bytes, content: str) -> bytes | None:
    """Short binary data may pass for text in some encoding, though hardly for ASCII."""
    is_plain = data.isascii() or len(data) > _RAW_SIZE_MAX
    try:
        return text.spelled_bytes(content) or (None if is_plain else data)
    except Error:
        if is_plain:
            raise
        return data


def _openssl_listing(content: str) -> Material | None:
    """What `openssl pkey -text -noout` prints."""
    curve = re.search(r"ASN1 OID: (\w+)|((?:ED|X)25519) P\w+-Key", content)
    listed = dict(re.findall(r"\b(priv|pub):\s*((?:[0-9a-f]{2}:\s*)+[0-9a-f]{2})", content))
    if not curve or "pub" not in listed:
        return None
    private, public = (text.hex_bytes(listed.get(part, "")) for part in ("priv", "pub"))
    return assemble(find_suite(curve[1] or curve[2]), private, public)


def check_curve(key: Material, named: Suite | None) -> None:
    if named and key.suite is not named:
        cause = f"the key is on {key.suite.name}, not {named.name}"
        raise OptionError(cause, "drop curve=, or use another", "drop --curve, or use another")


def unspelled(data: bytes) -> bytes:
    """The bytes themselves, or those that they spell in hex, base64 or one PEM block."""
    if (content := text.as_text(data)) is None:
        return data
    if blocks := list(text.pem_blocks(content)):
        return blocks[0].der
    return _spelled(data, content) or data


def der_signature(data: bytes) -> bytes | None:
    """Without the line end that a shell or an editor may have added."""
    ends = (end for end in (b"", b"\n", b"\r\n") if data.endswith(end))
    trimmed = (data.removesuffix(end) for end in ends)
    return next((part for part in trimmed if der.signature_numbers(part)), None)


def is_der_signature(data: bytes) -> bool:
    try:
        return der_signature(unspelled(data)) is not None
    except Error:
        return False


def read_signature(data: bytes, suite: Suite) -> bytes:
    """Fixed-width, from DER or raw. One that is well-formed for another curve is invalid, and
    anything else is unreadable."""
    data = unspelled(data)
    if encoded := der_signature(data):
        if not isinstance(suite, Sec1Suite):
            raise InvalidSignature(
                f"is an ECDSA signature, and the key is {suite.name}; check both"
            )
        return suite.from_der(encoded)
    if len(data) == suite.signature_size:
        return data
    if isinstance(suite, Sec1Suite) and len(data) == 2 * suite.curve.field_size:
        # micro-ecc leaves out the 161st bit of r and s on secp160r1.
        halves = data[: len(data) // 2], data[len(data) // 2 :]
        return b"".join(half.rjust(suite.private_size, b"\0") for half in halves)
    raise Error(
        f"not a signature, or one that is cut short; on {suite.name} it is "
        f"{'DER or ' * isinstance(suite, Sec1Suite)}{suite.signature_size} bytes, "
        "as they are or in hex or base64"
    )
