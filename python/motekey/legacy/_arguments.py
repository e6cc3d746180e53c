"""Checks that the schemes' modules share."""

from ..errors import Error


def as_bytes(name: str, value: object) -> bytes:
    if not isinstance(value, bytes | bytearray | memoryview):
        raise Error(f"{name} must be bytes, not {type(value).__name__}")
    return bytes(value)
