"""Where the report's files go."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import files
from ..errors import Error

STDOUT = Path("-")


def _obstacle(path: Path) -> str | None:
    if path.is_dir():
        return "it is a folder; name a file"
    if not path.parent.is_dir():
        return "its folder does not exist"
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        return "permission denied"
    return None


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """Finds before minutes of benchmarks what would stop the writing after them."""
    taken = {os.path.realpath(path) for path in inputs}
    for path in outputs:
        if os.path.realpath(path) in taken:
            raise Error(f"{path}: also named as an input or another output; choose another name")
        taken.add(os.path.realpath(path))
        try:
            obstacle = None if path == STDOUT else _obstacle(path)
        except OSError as error:
            obstacle = error.strerror
        if obstacle:
            raise Error(f"{path}: cannot write it: {obstacle}")


def write_output(path: Path, text: str) -> None:
    try:
        if path == STDOUT:
            with files.attempting("write"):
                sys.stdout.buffer.write(text.encode())
                sys.stdout.buffer.flush()
        else:
            files.write_whole(path, text.encode(), secret=False, overwrite=True)
    except Error as error:
        raise Error(f"{path}: {error}") from error
