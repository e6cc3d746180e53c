"""Nodes and their sessions, as the database holds them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter

from . import sealed
from .credentials import Claims
from .database import Database

_WINDOW = 32
_REPEATS_MAX = 16
_KEY_SIZE = 16


@dataclass(slots=True)
class Peer:
    node: int
    connection: int | None = None  # ours; None with no session
    their_connection: int = 0
    keys: bytes = field(default=b"", repr=False)  # for what it sends, then for what we send
    next_counter: int = 0
    highest: int = -1  # counter taken
    seen: int = 0  # bit n: highest - n was taken
    newest_message: int = -1  # the counter of the newest message frame taken
    answered: int = -1  # the counter of the newest message frame that was judged,
    repeats: int = 0  # and how often it has come again
    reading_number: int = -1  # the highest stored
    reading_digest: bytes = b""
    command: int | None = None  # the counters in its last status
    revocations: int | None = None
    last_seen: float | None = None

    def is_new(self, counter: int) -> bool:
        age = self.highest - counter
        return age < 0 or (age < _WINDOW and not self.seen >> age & 1)

    def take(self, counter: int) -> None:
        if counter > self.highest:
            self.seen = (self.seen << min(counter - self.highest, _WINDOW)) % (1 << _WINDOW)
            self.highest = counter
        self.seen |= 1 << self.highest - counter

    def may_answer(self, counter: int) -> bool:
        """Bounds the airtime and the counters that replaying one frame can cost."""
        if counter > self.answered:
            self.answered, self.repeats = counter, 0
        elif counter == self.answered and self.repeats < _REPEATS_MAX:
            self.repeats += 1
        else:
            return False
        return True

    def unseal(self, frame: bytes) -> bytes | None:
        return sealed.unseal(self.keys[:_KEY_SIZE], frame)

    def seal(self, flags_and_type: int, text: bytes) -> bytes | None:
        """None once the counters are used up, which ends the session."""
        if self.next_counter >= sealed.COUNTER_END - 1:
            self.connection, self.keys = None, b""
            return None
        self.next_counter += 1
        numbers = flags_and_type, self.their_connection, self.next_counter - 1
        return sealed.seal(self.keys[_KEY_SIZE:], *numbers, text)


_NAMES = [column.name for column in fields(Peer)]
_row = attrgetter(*_NAMES)
_SESSION = ("connection", "their_connection", "keys")
_PROGRESS = [name for name in _NAMES[1:] if name not in _SESSION]
_progress_row = attrgetter(*_PROGRESS, "node")
_SELECT = f"SELECT {', '.join(_NAMES)} FROM peers"
_REPLACE = f"REPLACE INTO peers ({', '.join(_NAMES)}) VALUES ({', '.join('?' * len(_NAMES))})"
_UPDATE = f"UPDATE peers SET {' = ?, '.join(_PROGRESS)} = ? WHERE node = ?"
_BEGIN_SESSION = """UPDATE peers SET connection = ?, their_connection = ?, keys = ?, last_seen = ?,
    next_counter = 0, seen = 0, repeats = 0, highest = -1, newest_message = -1, answered = -1
    WHERE node = ?"""
END_SESSIONS = "UPDATE peers SET connection = NULL, keys = x''"


def enrol(
    database: Database,
    nodes: Sequence[tuple[Claims, str, bytes | None]],
    command: int | None = None,
) -> None:
    """Each has a name and a public signing key. `command` is the counter in their identities."""
    rows = [(claims.node, name, claims.encode(), key) for claims, name, key in nodes]
    with database.transaction():
        database.run_each("INSERT INTO nodes VALUES (?, ?, ?, ?)", rows)
        database.run_each(
            _REPLACE, [_row(Peer(row[0], command=command, revocations=0)) for row in rows]
        )


class Peers:
    """Those that one transaction has touched. `save` writes the changes, and forgets them all."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._loaded: dict[int, tuple[Peer, tuple[object, ...]]] = {}

    def _find(self, column: str, value: int) -> Peer | None:
        for row in self._database.run(f"{_SELECT} WHERE {column} = ?", value):
            if row[0] not in self._loaded:
                self._loaded[row[0]] = Peer(*row), row
            return self._loaded[row[0]][0]
        return None

    def by_node(self, node: int) -> Peer | None:
        return self._find("node", node)

    def by_connection(self, connection: int) -> Peer | None:
        peer = self._find("connection", connection)
        return peer if peer and peer.connection == connection else None

    def is_in_use(self, connection: int) -> bool:
        return bool(self._database.run("SELECT 1 FROM peers WHERE connection = ?", connection))

    def begin_session(self, node: int, ours: int, theirs: int, keys: bytes, time: float) -> None:
        """With those connection ids, in place of any session that the node has."""
        if node in self._loaded:
            self.save()
        self._database.run(_BEGIN_SESSION, ours, theirs, keys, time, node)

    def save(self) -> None:
        changed = [(peer, row) for peer, row in self._loaded.values() if _row(peer) != row]
        self._loaded.clear()
        # Naming the connection in an update would rewrite its index, for every frame.
        same = [_progress_row(peer) for peer, row in changed if _row(peer)[:4] == row[:4]]
        others = [_row(peer) for peer, row in changed if _row(peer)[:4] != row[:4]]
        for statement, rows in (_UPDATE, same), (_REPLACE, others):
            if rows:
                self._database.run_each(statement, rows)
