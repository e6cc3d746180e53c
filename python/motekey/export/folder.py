"""Writing an export. A record of what was written lets the next one replace that, and no more."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import Error

RECORD = "motekey-export.json"
_FORMAT = 1


def _digest(data: bytes) -> str:
    # Version control may have changed the line endings since.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def _refusal(path: Path, cause: str) -> Error:
    return Error(f"{path} {cause}; move it away, or export to another folder")


def _read_record(folder: Path) -> dict[str, str]:
    path = folder / RECORD
    if not path.exists() and not path.is_symlink():
        return {}
    with suppress(ValueError, KeyError, TypeError, AttributeError, FileNotFoundError):
        record = json.loads(path.read_bytes())
        if (version := record.get("format", _FORMAT)) != _FORMAT:
            raise Error(
                f"{path} has format {version!r:.40}; this motekey reads only format {_FORMAT}"
            )
        digests = dict(record["sha256"].items())
        if not path.is_symlink() and all(
            (folder / name).resolve().is_relative_to(folder.resolve()) for name in digests
        ):
            return digests
    raise _refusal(path, "is not the record of an export")


def _check_is_ours(folder: Path, name: str, digests: tuple[str | None, ...]) -> None:
    path = folder / name
    for parent in path.relative_to(folder).parents[:-1]:
        if (folder / parent).is_symlink() or (folder / parent).is_file():
            raise _refusal(folder / parent, "is in the way of a folder")
    if not path.exists() and not path.is_symlink():
        return
    if path.is_symlink() or not path.is_file() or _digest(path.read_bytes()) not in digests:
        raise _refusal(path, "was not written by an export, or has been changed since")


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_bytes() != data:  # spares a rebuild
        path.write_bytes(data)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # which ends at the first folder that is not empty
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def write_folder(folder: Path, files: Mapping[str, str]) -> None:
    """Changes nothing unless every file that it would replace or remove is an earlier export's."""
    digests = {name: _digest(text.encode()) for name, text in files.items()}
    try:
        if folder.exists() and not folder.is_dir():
            raise _refusal(folder, "is not a folder")
        earlier = _read_record(folder)
        for name in earlier | digests:
            _check_is_ours(folder, name, (earlier.get(name), digests.get(name)))
        for name in earlier.keys() - files.keys():
            _remove(folder, name)
        for name, text in files.items():
            _replace(folder / name, text.encode())
        record = json.dumps({"format": _FORMAT, "sha256": digests}, indent=1)
        _replace(folder / RECORD, f"{record}\n".encode())
    except OSError as error:
        raise Error(f"cannot write {error.filename or folder}: {error.strerror}") from error
