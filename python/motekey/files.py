"""Reading within a limit, and writing a file whole or not at all. Errors leave the file unnamed."""

import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol

from .errors import Error, OptionError

MIB = 1 << 20


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


@contextmanager
def attempting(action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(f"cannot {action} it: {error.strerror or error}") from error


def bytes_left(file: Readable) -> int | None:
    """None for a pipe, and for whatever else cannot tell without being read."""
    if not isinstance(file, io.BufferedReader | io.FileIO):
        return None
    with suppress(OSError):
        if stat.S_ISREG((status := os.fstat(file.fileno())).st_mode):
            return status.st_size - file.tell()
    return None


def chunks(file: Readable) -> Iterator[bytes]:
    with attempting("read"):
        while (chunk := file.read(MIB)) != b"":
            if not isinstance(chunk, bytes):
                raise Error("the file must be blocking and binary; open it with 'rb'")
            yield chunk


def check_size(size: int, limit: int, purpose: str) -> None:
    if size > limit:
        raise Error(f"over the limit of {limit // MIB} MiB for {purpose}")


def read_within(file: Readable, limit: int, purpose: str) -> bytes:
    check_size(bytes_left(file) or 0, limit, purpose)
    whole = io.BytesIO()
    for chunk in chunks(file):
        check_size(whole.tell() + len(chunk), limit, purpose)
        whole.write(chunk)
    return whole.getvalue()


def _exists_error() -> Error:
    return OptionError(
        "exists already",
        "choose another name, or pass overwrite=True",
        "choose another name, or add --force",
    )


def _is_stream(path: Path) -> bool:
    """A pipe or a device must stay one."""
    return path.exists() and not path.is_file()


def check_destination(path: Path, *, overwrite: bool) -> None:
    with attempting("write"):
        if path.is_dir():
            raise Error("is a folder; name a file")
        if not path.parent.is_dir():
            raise Error("its folder does not exist; make it first")
        if not overwrite and os.path.lexists(path) and not _is_stream(path):
            raise _exists_error()
        if not _is_stream(path) and not os.access(Path(os.path.realpath(path)).parent, os.W_OK):
            raise Error("cannot write in its folder; choose another")


def _publish_new(draft: Path, path: Path) -> None:
    """Fails if the name is taken, even by a file that appeared a moment ago."""
    try:
        try:
            os.link(draft, path)
        except FileExistsError:
            raise
        except OSError:  # FAT and some network file systems have no links
            path.touch(0o600, exist_ok=False)
            draft.replace(path)
    except FileExistsError:
        raise _exists_error() from None


def write_whole(path: Path, data: bytes, *, secret: bool, overwrite: bool) -> None:
    """A secret has mode 0600 from its first byte on."""
    check_destination(path, overwrite=overwrite)
    with attempting("write"):
        if _is_stream(path):
            path.write_bytes(data)
            return
        path = Path(os.path.realpath(path))
        draft = path.with_name(f".motekey-{os.urandom(8).hex()}")
        mode = 0o600 if secret else 0o666
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                if not secret and path.exists():
                    draft.chmod(stat.S_IMODE(path.stat().st_mode))
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if overwrite:
                draft.replace(path)
            else:
                _publish_new(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def abandon_stdout() -> None:
    """After a failed write. Or else Python tries again as it exits, and changes the status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
