"""Checking what a caller of the Python API passes."""

from .errors import Error

Bytes = bytes | bytearray | memoryview


def as_bytes(name: str, value: object) -> bytes:
    if not isinstance(value, Bytes):
        raise Error(f"{name} must be bytes, not {type(value).__name__}")
    return bytes(value)
