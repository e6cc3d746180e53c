"""The files of legacy/ that an export adds on request. A scheme is named by its public header."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from os.path import normpath
from pathlib import Path, PurePosixPath

from ..errors import Error
from ..sources import LEGACY_SOURCES, SOURCES

_PUBLIC = "motekey"
_INCLUDE = re.compile(r'(?<=#include ")[^"]+(?=")')
_UNROLLED_SIZE = re.compile(r"(?:mk_product_|mk_square_|MK_CHOSEN_PRODUCT\()(\d+)")


def scheme_names() -> list[str]:
    return sorted(header.stem for header in (LEGACY_SOURCES / _PUBLIC).glob("*.h"))


def scheme_name(name: str) -> str:
    if name.casefold() not in scheme_names():
        raise Error(f"unknown scheme {name!r}; use one of {', '.join(scheme_names())}")
    return name.casefold()


@cache
def _texts() -> dict[Path, str]:
    paths = (path for path in LEGACY_SOURCES.rglob("*") if path.suffix in (".c", ".h", ".S"))
    return {path: path.read_text("utf-8") for path in sorted(paths)}


def _folder(path: Path) -> str:
    return path.relative_to(LEGACY_SOURCES).parts[0]


def _resolve(includer: Path, name: str) -> Path:
    """As a compiler does under -Isrc -Ilegacy."""
    places = (includer.parent, SOURCES, LEGACY_SOURCES)
    return next(filter(Path.exists, (Path(normpath(place / name)) for place in places)))


def _included_by(path: Path) -> set[Path]:
    return {_resolve(path, name) for name in _INCLUDE.findall(_texts()[path])} & _texts().keys()


def _files_of(schemes: Iterable[str]) -> list[Path]:
    """The files that include a scheme's header lead to the others, a whole folder at a time."""
    headers = {LEGACY_SOURCES / _PUBLIC / f"{scheme}.h" for scheme in schemes}
    fresh = headers | {p for p in _texts() if _folder(p) != _PUBLIC and _included_by(p) & headers}
    found: set[Path] = set()
    while fresh:
        found |= fresh
        folders = set(map(_folder, fresh)) - {_PUBLIC}
        neighbours = {path for path in _texts() if _folder(path) in folders}
        fresh = neighbours.union(*map(_included_by, fresh)) - found
    return sorted(found)


def _place(path: Path) -> PurePosixPath:
    """In the export. A source's name gains its folder's, since some IDEs need names to differ."""
    if not path.is_relative_to(LEGACY_SOURCES):
        return PurePosixPath(path.relative_to(SOURCES).as_posix())
    relative, folder = PurePosixPath(path.relative_to(LEGACY_SOURCES).as_posix()), _folder(path)
    if path.suffix != ".h" and not path.name.startswith(folder):
        relative = relative.with_name(f"{folder}_{path.name}")
    return relative if folder == _PUBLIC else "legacy" / relative


def _with_relative_includes(path: Path) -> str:
    def relative(name: re.Match[str]) -> str:
        return posixpath.relpath(f"/{_place(_resolve(path, name[0]))}", f"/{_place(path).parent}")

    return _INCLUDE.sub(relative, _texts()[path])


def scheme_files(schemes: Iterable[str]) -> dict[PurePosixPath, str]:
    """For every core, by path within the exported folder. They need no include path."""
    return {_place(path): _with_relative_includes(path) for path in _files_of(schemes)}


@cache
def unrolled_sizes(schemes: tuple[str, ...]) -> set[int]:
    """The bits of the library's unrolled products that these schemes call."""
    texts = (_texts()[path] for path in _files_of(schemes))
    return {int(bits) for text in texts for bits in _UNROLLED_SIZE.findall(text)}
