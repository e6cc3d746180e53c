"""The field map: a TOML file that says what a reading's bytes mean."""

import difflib
import math
import re
import struct
import sys
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ..errors import Error
from ..keys import text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Value = bool | int | float | None

_SIZES = {f"{sign}{8 * size}": size for size in (1, 2, 3, 4) for sign in "ui"} | {
    "f32": 4,
    "bool": 1,
}
_READING_MAX = 80
_NUMBER = (int, float), "a number"
_TEXT = (str,), "text in quotes"
_TOP_KEYS = {"fields": ((dict,), "a table"), "byte_order": _TEXT, "offline_after": _NUMBER}
_FIELD_KEYS = {
    "offset": ((int,), "a whole number"),
    "type": _TEXT,
    "scale": _NUMBER,
    "add": _NUMBER,
    "nodes": ((list,), "a list of ids"),
    **dict.fromkeys(("name", "unit", "device_class", "state_class"), _TEXT),
}


@dataclass(frozen=True)
class Field:
    key: str  # safe in a topic, and in a template
    offset: int
    type: str
    is_big_endian: bool
    scale: float = 1
    add: float = 0
    nodes: frozenset[int] | None = None
    name: str | None = None
    unit: str | None = None
    device_class: str | None = None
    state_class: str = "measurement"

    def decode(self, data: bytes) -> Value:
        """None if the reading is too short, or the number is not finite."""
        raw = data[self.offset :][: _SIZES[self.type]]
        if len(raw) < _SIZES[self.type]:
            return None
        raw = raw if self.is_big_endian else raw[::-1]
        if self.type == "bool":
            return any(raw)
        if self.type == "f32":
            if not math.isfinite(number := struct.unpack(">f", raw)[0]):
                return None
            exact = Decimal(f"{number:.7g}")
        else:
            exact = Decimal(int.from_bytes(raw, "big", signed=self.type[0] == "i"))
        # In decimal, so that 3 tenths are 0.3.
        exact = exact * Decimal(repr(self.scale)) + Decimal(repr(self.add))
        if self.type != "f32" and isinstance(self.scale + self.add, int):
            return int(exact)
        return float(exact) if math.isfinite(exact) else None


@dataclass(frozen=True)
class FieldMap:
    fields: tuple[Field, ...]
    offline_after: float = 3600

    def of_node(self, node: int) -> list[Field]:
        return [field for field in self.fields if field.nodes is None or node in field.nodes]

    def decode(self, node: int, data: bytes) -> dict[str, Value]:
        return {field.key: field.decode(data) for field in self.of_node(node)}


def _check_keys(table: dict[str, Any], known: dict[str, Any], place: str) -> None:
    for key, value in table.items():
        if key not in known:
            choices = difflib.get_close_matches(key, known, 1) or known
            raise Error(f"{place}{ascii(key)[1:-1][:40]}: is unknown; use {', '.join(choices)}")
        types, description = known[key]
        if type(value) not in types or (isinstance(value, float) and not math.isfinite(value)):
            raise Error(f"{place}{key}: must be {description}")


def _field(key: str, table: object, is_big_endian: bool) -> Field:
    place = f"fields.{ascii(key)[1:-1][:40]}"
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", key) or key == "last_seen":
        raise Error(f"{place}: a field's key has a-z, 0-9 and _, and is not last_seen; rename it")
    if not isinstance(table, dict):
        raise Error(f"{place}: must be a table; begin it with [{place}]")
    _check_keys(table, _FIELD_KEYS, f"{place}.")
    if table.get("type") not in _SIZES:
        raise Error(f"{place}.type: must be one of {', '.join(_SIZES)}")
    last = _READING_MAX - _SIZES[table["type"]]
    if not 0 <= table.get("offset", -1) <= last:
        raise Error(f"{place}.offset: must be given, from 0 to {last}")
    if table["type"] == "bool" and (extra := {"scale", "add", "unit"} & set(table)):
        raise Error(f"{place}.{min(extra)}: does not go with a bool; remove it")
    if "nodes" in table:
        if any(type(node) is not int for node in table["nodes"]):
            raise Error(f"{place}.nodes: must be a list of ids")
        table["nodes"] = frozenset(table["nodes"])
    return Field(key, is_big_endian=is_big_endian, **table)


def read(data: bytes) -> FieldMap:
    try:
        top = tomllib.loads(text.decode(data))
    except UnicodeError as error:
        raise Error("is not UTF-8 text; save it as that") from error
    except (ValueError, RecursionError) as error:
        raise Error(f"is not TOML: {error}") from error
    _check_keys(top, _TOP_KEYS, "")
    if (order := top.get("byte_order", "big")) not in ("big", "little"):
        raise Error('byte_order: must be "big" or "little"')
    if (offline_after := top.get("offline_after", FieldMap.offline_after)) <= 0:
        raise Error("offline_after: must be a positive number of seconds")
    if not top.get("fields"):
        raise Error("fields: there is none; add a table such as [fields.temperature]")
    fields = (_field(key, table, order == "big") for key, table in top["fields"].items())
    return FieldMap(tuple(fields), offline_after)
