"""The C library, as compiled for this machine. A call that fails raises StatusError."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from .curves import CURVES, Curve
from .errors import Error, StatusError

PINNED_TEETH_MIN, PINNED_TEETH_DEFAULT, PINNED_TEETH_MAX = 2, 6, 8
HASHES = ("sha1", "sha256", "sha384", "sha512")
ECIES_TAG_SIZE = 32
SIZE_25519 = 32

_UNCOMPRESSED, _COMPRESSED = 1, 2
_DER_OVERHEAD_MAX = 9
_DRBG_SEED_SIZE = 64  # entropy and nonce for any curve that SHA-256 can serve
_FILE_NAMES = ("libmotekey.so", "libmotekey.dylib", "libmotekey.dll", "motekey.dll")

# OUT and IN are a buffer and its length, and OBJECT is a pointer to anything else.
_DECLARATIONS = """
    typedef struct { int (*fill)(OUT, OBJECT); OBJECT context; } mk_rng;
    typedef struct { uint32_t opaque[26]; } mk_drbg;
    typedef struct { uint8_t opaque[80]; } mk_ed25519_key;
    void mk_wipe(OUT);
    int mk_drbg_init(mk_drbg *, IN, IN);
    int mk_drbg_fill(OUT, OBJECT);
    int mk_keygen(OUT, OUT, int, OBJECT, mk_rng *);
    int mk_public_key(OUT, int, OBJECT, IN);
    int mk_public_key_convert(OUT, int, OBJECT, IN);
    int mk_ecdh(OUT, OBJECT, IN, IN);
    int mk_ecdsa_sign_digest(OUT, OBJECT, OBJECT, IN, IN, mk_rng *);
    int mk_ecdsa_verify_digest(OBJECT, IN, IN, IN);
    int mk_ecdsa_to_low_s(OUT, OBJECT, IN);
    int mk_ecdsa_to_der(OUT, size_t *, OBJECT, IN);
    int mk_ecdsa_from_der(OUT, OBJECT, IN);
    int mk_ecies_encrypt(OUT, size_t *, int, OBJECT, IN, IN, mk_rng *);
    int mk_ecies_decrypt(OUT, size_t *, OBJECT, IN, IN);
    size_t mk_pinned_table_size(OBJECT, unsigned);
    int mk_pinned_table(OUT, OBJECT, unsigned, IN);
    int mk_x25519_public_key(OUT, IN);
    int mk_x25519(OUT, IN, IN);
    int mk_ed25519_key_from_seed(mk_ed25519_key *, IN);
    int mk_ed25519_public_key(OUT, mk_ed25519_key *);
    int mk_ed25519_sign(OUT, mk_ed25519_key *, IN);
    int mk_ed25519_verify(IN, IN, IN);
"""

_loading = threading.Lock()  # two FFI objects would not know each other's types


@cache
def _load() -> tuple[Any, Any]:
    from cffi import FFI  # its C parser is slow to import

    curves = [curve.name + suffix for curve in CURVES for suffix in ("", "_generator")]
    text = _DECLARATIONS.replace("OUT", "void *, size_t").replace("IN", "const char *, size_t")
    ffi = FFI()
    ffi.cdef(text.replace("OBJECT", "void *"))
    ffi.cdef(f"extern char {', '.join(f'mk_{name}' for name in (*curves, *HASHES))};")
    # An editable install keeps the compiled library apart from the Python files.
    for folder in sys.modules[__package__].__path__:
        for path in (Path(folder) / name for name in _FILE_NAMES):
            if path.exists():
                try:
                    return ffi, ffi.dlopen(str(path))
                except OSError as error:
                    raise Error(f"{error}; reinstall motekey for this machine") from error
    raise Error("the compiled library is missing; reinstall motekey, or run `make setup`")


def _ffi() -> Any:  # noqa: ANN401 - cffi makes its attributes at run time
    with _loading:
        return _load()[0]


def _library() -> Any:  # noqa: ANN401
    with _loading:
        return _load()[1]


def _object(name: str) -> object:
    return _ffi().addressof(_library(), f"mk_{name}")


def _generator(curve: Curve) -> object:
    return _object(f"{curve.name}_generator")


def _format(compressed: bool) -> int:
    return _COMPRESSED if compressed else _UNCOMPRESSED


def _call(function: str, *arguments: object) -> None:
    """Each bytes object is passed with its length."""
    spread = [part for a in arguments for part in ((a, len(a)) if isinstance(a, bytes) else (a,))]
    if status := getattr(_library(), function)(*spread):
        raise StatusError(function, status)


@contextmanager
def _secret(c_type: str, *length: int) -> Iterator[Any]:
    memory = _ffi().new(c_type, *length)
    try:
        yield memory
    finally:
        _library().mk_wipe(memory, len(_ffi().buffer(memory)))


def _fixed(function: str, size: int, *arguments: object) -> bytes:
    with _secret("uint8_t[]", size) as output:
        _call(function, output, size, *arguments)
        return bytes(_ffi().buffer(output))


def _variable(function: str, size: int, *arguments: object) -> bytes:
    length = _ffi().new("size_t *")
    return _fixed(function, size, length, *arguments)[: length[0]]


@contextmanager
def _rng() -> Iterator[object]:
    """The library's DRBG with a new seed from the system. A callback into Python would need
    writable code, which macOS and SELinux refuse."""
    with _secret("mk_drbg *") as drbg:
        _call("mk_drbg_init", drbg, os.urandom(_DRBG_SEED_SIZE), b"")
        yield _ffi().new("mk_rng *", [_ffi().addressof(_library(), "mk_drbg_fill"), drbg])


def keygen(curve: Curve) -> bytes:
    public = _ffi().new("uint8_t[]", curve.point_size(compressed=True))
    with _rng() as rng:
        rest = public, len(public), _COMPRESSED, _generator(curve), rng
        return _fixed("mk_keygen", curve.scalar_size, *rest)


def public_key(curve: Curve, private_key: bytes) -> bytes:
    size = curve.point_size(compressed=False)
    return _fixed("mk_public_key", size, _UNCOMPRESSED, _generator(curve), private_key)


def convert(curve: Curve, point: bytes, *, compressed: bool) -> bytes:
    size = curve.point_size(compressed=compressed)
    return _fixed("mk_public_key_convert", size, _format(compressed), _object(curve.name), point)


def ecdh(curve: Curve, our_private: bytes, their_public: bytes) -> bytes:
    return _fixed("mk_ecdh", curve.field_size, _object(curve.name), our_private, their_public)


def ecdsa_sign(curve: Curve, private_key: bytes, digest: bytes, hash_name: str) -> bytes:
    inputs = _generator(curve), _object(hash_name), private_key, digest, _ffi().NULL
    return _fixed("mk_ecdsa_sign_digest", 2 * curve.scalar_size, *inputs)


def ecdsa_verify(curve: Curve, their_public: bytes, signature: bytes, digest: bytes) -> None:
    _call("mk_ecdsa_verify_digest", _object(curve.name), their_public, signature, digest)


def ecdsa_to_low_s(curve: Curve, signature: bytes) -> bytes:
    return _fixed("mk_ecdsa_to_low_s", 2 * curve.scalar_size, _object(curve.name), signature)


def ecdsa_to_der(curve: Curve, signature: bytes) -> bytes:
    size = 2 * curve.scalar_size + _DER_OVERHEAD_MAX
    return _variable("mk_ecdsa_to_der", size, _object(curve.name), signature)


def ecdsa_from_der(curve: Curve, der: bytes) -> bytes:
    return _fixed("mk_ecdsa_from_der", 2 * curve.scalar_size, _object(curve.name), der)


def ecies_encrypt(curve: Curve, their_public: bytes, message: bytes, *, compressed: bool) -> bytes:
    size = curve.point_size(compressed=compressed) + len(message) + ECIES_TAG_SIZE
    with _rng() as rng:
        inputs = _format(compressed), _generator(curve), their_public, message, rng
        return _variable("mk_ecies_encrypt", size, *inputs)


def ecies_decrypt(curve: Curve, our_private: bytes, ciphertext: bytes) -> bytes:
    overhead = curve.point_size(compressed=ciphertext[:1] != b"\4") + ECIES_TAG_SIZE
    size = max(0, len(ciphertext) - overhead)
    return _variable("mk_ecies_decrypt", size, _object(curve.name), our_private, ciphertext)


def pinned_table_size(curve: Curve, teeth: int = PINNED_TEETH_DEFAULT) -> int:
    return int(_library().mk_pinned_table_size(_object(curve.name), teeth))


def pinned_table(curve: Curve, public_key: bytes, teeth: int = PINNED_TEETH_DEFAULT) -> bytes:
    size = pinned_table_size(curve, teeth)
    return _fixed("mk_pinned_table", size, _object(curve.name), teeth, public_key)


def x25519_public_key(private_key: bytes) -> bytes:
    return _fixed("mk_x25519_public_key", SIZE_25519, private_key)


def x25519(our_private: bytes, their_public: bytes) -> bytes:
    return _fixed("mk_x25519", SIZE_25519, our_private, their_public)


def _with_ed25519_key(function: str, size: int, seed: bytes, *arguments: object) -> bytes:
    with _secret("mk_ed25519_key *") as key:
        _call("mk_ed25519_key_from_seed", key, seed)
        return _fixed(function, size, key, *arguments)


def ed25519_public_key(seed: bytes) -> bytes:
    return _with_ed25519_key("mk_ed25519_public_key", SIZE_25519, seed)


def ed25519_sign(seed: bytes, message: bytes) -> bytes:
    return _with_ed25519_key("mk_ed25519_sign", 2 * SIZE_25519, seed, message)


def ed25519_verify(their_public: bytes, signature: bytes, message: bytes) -> None:
    _call("mk_ed25519_verify", their_public, signature, message)
