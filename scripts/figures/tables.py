"""Fills the tables that follow a comment such as

    <!-- figures name=secp256r1: target keygen target=cortex-m4,ecdh all.flash - -->

Before the colon come settings for the whole table; the target is atmega128 and the profile fast
unless something says otherwise. After it comes a word for each column:

    target, profile, name, operation   the cell gives that for its row, or if empty, the one above
    [SETTING,]OPERATION[.FIELD]        a figure, by default cycles; `.FIELD` for the row's operation
    -                                  left as it is

A figure's cell that is empty stays so. A row that is named in several words, as a peer's is, is
left as it is.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from .record import ROOT, Key

_TABLE = re.compile(r"(<!-- figures([^:\n]*): (.*) -->\n\|.*\n\|.*\n)((?:\|.*\n)+)")
_DEFAULTS = {"target": "atmega128", "profile": "fast"}

Lookup = Callable[[Key, str], int]


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def _settings(words: list[str]) -> dict[str, str]:
    return {name: value for name, _, value in (word.partition("=") for word in words)}


def _figure(column: str, settings: dict[str, str], lookup: Lookup) -> str:
    *own, figure = column.split(",")
    operation, _, field = figure.partition(".")
    key = Key(**settings | _settings(own) | ({"operation": operation} if operation else {}))
    return f"{lookup(key, field or 'cycles'):,}"


def _rows(table: re.Match[str], lookup: Lookup) -> Iterator[str]:
    settings, columns = _DEFAULTS | _settings(table[2].split()), table[3].split()
    for line in table[4].splitlines():
        cells = list(zip(columns, map(str.strip, line[1:-1].split("|")), strict=True))
        given = {
            column: cell.strip("`") for column, cell in cells if column in Key._fields and cell
        }
        if any(" " in value for value in given.values()):
            yield line + "\n"
            continue
        settings |= given
        filled = (
            _figure(column, settings, lookup)
            if cell and column not in ("-", *Key._fields)
            else cell
            for column, cell in cells
        )
        yield "|" + "".join(f" {cell} |" if cell else " |" for cell in filled) + "\n"


def filled(text: str, lookup: Lookup) -> str:
    return _TABLE.sub(lambda table: table[1] + "".join(_rows(table, lookup)), text)


def wanted() -> dict[Key, set[str]]:
    """What the manual has figures of, and which."""
    keys: dict[Key, set[str]] = {}

    def note(key: Key, field: str) -> int:
        keys.setdefault(key, set()).add(field)
        return 0

    for page in pages():
        filled(page.read_text("utf-8"), note)
    return keys
