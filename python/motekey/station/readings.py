"""Stored readings."""

import hashlib
from datetime import datetime, timezone
from typing import NamedTuple

from .database import Database
from .peers import Peer

_DIGEST_SIZE = 16
_EXPIRED_AT_ONCE = 5000


class Reading(NamedTuple):
    sequence: int  # the station's own count, over all nodes
    time: float
    node: int
    name: str
    number: int
    data: bytes
    is_signed: bool


def timestamp(time: float) -> str:
    return datetime.fromtimestamp(time, timezone.utc).isoformat(timespec="milliseconds")


def store(
    database: Database, peer: Peer, number: int, data: bytes, time: float, *, is_signed: bool
) -> bool:
    """Stores it unless its number is used up. Is it in the database now?"""
    digest = hashlib.sha256(data).digest()[:_DIGEST_SIZE]
    if number > peer.reading_number:
        values = time, peer.node, number, data, is_signed
        database.run("INSERT INTO readings VALUES (NULL, ?, ?, ?, ?, ?)", *values)
        peer.reading_number, peer.reading_digest = number, digest
    return (number, digest) == (peer.reading_number, peer.reading_digest)


def after(database: Database, sequence: int = 0, limit: int = -1) -> list[Reading]:
    query = """SELECT sequence, time, node, name, number, data, is_signed
        FROM readings JOIN nodes ON id = node WHERE sequence > ? ORDER BY sequence LIMIT ?"""
    return [
        Reading(*row)._replace(is_signed=bool(row[-1]))
        for row in database.run(query, sequence, limit)
    ]


def expire(database: Database, time: float, sequence: int) -> None:
    """Deletes some of those from before that time, up to that sequence: so few that it is quick."""
    oldest = "SELECT sequence FROM readings WHERE sequence <= ? ORDER BY sequence LIMIT ?"
    query = f"DELETE FROM readings WHERE time < ? AND sequence IN ({oldest})"
    database.run(query, time, sequence, _EXPIRED_AT_ONCE)
