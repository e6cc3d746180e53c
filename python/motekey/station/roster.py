"""The nodes to provision, as a person or a spreadsheet writes them."""

import csv
import io
import re
from typing import NamedTuple

from ..errors import Error
from ..keys import text
from .credentials import NODE_ID_MAX, ROUTER, SENSOR

ROLES = {"sensor": SENSOR, "router": ROUTER}
NAME_MAX = 100
_HEADINGS = {"id": "id", "node": "id", "nodeid": "id", "name": "name", "role": "role"}
_DELIMITERS = ",;\t|"


class Entry(NamedTuple):
    node: int
    name: str = ""
    role: int = ROUTER
    row: int | None = None

    @property
    def place(self) -> str:
        return f"row {self.row}: " if self.row else ""


def parse_number(written: str) -> int | None:
    """In decimal, where a spreadsheet may have added ".0", or after 0x."""
    if match := re.fullmatch(
        r"0[xX]([0-9a-fA-F]{1,16})|([0-9]{1,20})(?:[.,]00?)?", written.strip()
    ):
        return int(match[1], 16) if match[1] else int(match[2])
    return None


def parse_id(written: str) -> int:
    if not (node := parse_number(written)) or node > NODE_ID_MAX:
        raise Error(
            f"{ascii(written)[:40]} is not a node's id; use a number from 1 to {NODE_ID_MAX}"
        )
    return node


def parse_entry(node: str, name: str = "", role: str = "", row: int | None = None) -> Entry:
    role_number = ROLES.get(role.strip().casefold() or "router") or parse_number(role)
    if not role_number or role_number > 0xFF:
        raise Error(f"{ascii(role)[:40]} is not a role; use sensor, router, or a number up to 255")
    name = " ".join(name.split())
    if len(name) > NAME_MAX or re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", name):
        raise Error(f"a name has at most {NAME_MAX} characters, and no control codes; change it")
    return Entry(parse_id(node), name, role_number, row)


def _columns(cells: list[str]) -> list[str | None]:
    return [_HEADINGS.get(re.sub(r"[\W_]", "", cell).casefold()) for cell in cells]


def _table(content: str) -> tuple[list[str | None], list[tuple[int, list[str]]]]:
    """The header's columns, and the numbered rows below it. The header is the first row with an id
    column, under the delimiter that finds the most columns in it."""
    found = []
    for delimiter in _DELIMITERS:
        lines = io.StringIO(content, newline="")
        rows = enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), 1
        )
        try:
            header = next(((n, cells) for n, cells in rows if "id" in _columns(cells)), None)
        except csv.Error:
            continue
        if header:
            found.append((header[0], _columns(header[1]), rows))
    if not found:
        raise Error("has no header with an id column; begin it with the row id,name,role")
    number, columns, rows = min(found, key=lambda one: (one[0], -len(one[1])))
    if any(columns.count(column) > 1 for column in columns if column):
        raise Error(f"row {number}: two columns mean the same; keep one each of id, name and role")
    body = []
    try:
        for number, cells in rows:
            body.append((number, cells))
    except csv.Error as error:
        raise Error(f"row {number + 1}: {error}; check its quotes") from error
    return columns, body


def read(data: bytes) -> list[Entry]:
    try:
        columns, rows = _table(text.decode(data))
    except UnicodeError as error:
        raise Error("is not UTF-8 text; save it as CSV UTF-8") from error
    entries: dict[int, Entry] = {}
    for row, cells in rows:
        if not "".join(cells).strip():
            continue
        named = dict(zip(columns, cells, strict=False))
        try:
            if "".join(cells[len(columns) :]).strip():
                raise Error("has more cells than the header; put quotes around its name")
            entry = parse_entry(
                named.get("id", ""), named.get("name", ""), named.get("role", ""), row
            )
            if earlier := entries.get(entry.node):
                raise Error(f"id {entry.node} is in row {earlier.row} too; give each node its own")
        except Error as error:
            raise Error(f"row {row}: {error}") from None
        entries[entry.node] = entry
    if not entries:
        raise Error("lists no node; add a row for each below the header")
    return list(entries.values())
