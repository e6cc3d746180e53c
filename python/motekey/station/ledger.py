"""The commands and revocations in force, and their counters."""

from collections.abc import Iterable

from .database import Database
from .identity import Authority
from .peers import END_SESSIONS
from .statements import COMMAND, REVOCATIONS, REVOKED_MAX, Statement, list_body

_KEPT = {COMMAND: 16, REVOCATIONS: 1}


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def counter(self, kind: int) -> int:
        """The newest statement's, or 0."""
        query = "SELECT max(counter) FROM statements WHERE kind = ?"
        return int(self._database.value(query, kind) or 0)

    def counters(self) -> tuple[int, int]:
        return self.counter(COMMAND), self.counter(REVOCATIONS)

    def _select(self, condition: str, *values: object) -> list[Statement]:
        query = f"SELECT signed FROM statements WHERE {condition} ORDER BY kind DESC, counter"
        return [Statement.decode(signed) for (signed,) in self._database.run(query, *values)]

    def revocations(self) -> Statement | None:
        return next(iter(self._select("kind = ?", REVOCATIONS)), None)

    def is_revoked(self, node: int) -> bool:
        return bool(self._database.run("SELECT 1 FROM revoked WHERE node = ?", node))

    def next_for(self, command: int, revocations: int) -> Statement | None:
        """What a node with this status should be sent."""
        newer = "counter > CASE kind WHEN ? THEN ? ELSE ? END"
        for statement in self._select(newer, COMMAND, command, revocations):
            # A node would refuse a list that is known to lack an id, and ask again for ever.
            if statement.kind == COMMAND or not self._is_list_outdated():
                return statement
        return None

    def unannounced(self) -> Statement | None:
        return next(iter(self._select("NOT is_announced")), None)

    def mark_announced(self, statement: Statement) -> None:
        query = "UPDATE statements SET is_announced = 1 WHERE kind = ? AND counter = ?"
        self._database.run(query, statement.kind, statement.counter)

    def _store(self, statement: Statement, *, is_ours: bool) -> None:
        kind, run = statement.kind, self._database.run
        values = kind, statement.counter, statement.signed, is_ours, not is_ours
        run("INSERT INTO statements VALUES (?, ?, ?, ?, ?)", *values)
        kept = "SELECT counter FROM statements WHERE kind = ? ORDER BY counter DESC LIMIT ?"
        surplus = f"kind = ? AND counter NOT IN ({kept})"
        run(f"DELETE FROM statements WHERE {surplus}", kind, kind, _KEPT[kind])

    def _next_counter(self, kind: int) -> int:
        floor: int = self._database.value("SELECT counter_floor FROM station")
        return max(floor, self.counter(kind)) + 1

    def _sign(self, authority: Authority, kind: int, body: bytes) -> Statement:
        statement = Statement.decode(authority.sign(kind, self._next_counter(kind), body))
        self._store(statement, is_ours=True)
        return statement

    def broadcast(self, authority: Authority, command: bytes) -> Statement:
        with self._database.transaction():
            self.sign_outdated(authority)
            return self._sign(authority, COMMAND, command)

    def revoke(self, authority: Authority, nodes: Iterable[int]) -> None:
        with self._database.transaction():
            self._shut_out(nodes, self._next_counter(REVOCATIONS))
            self.sign_outdated(authority)

    def _shut_out(self, nodes: Iterable[int], counter: int) -> None:
        for node in nodes:
            self._database.run("INSERT OR IGNORE INTO revoked VALUES (NULL, ?, ?)", node, counter)
            self._database.run(f"{END_SESSIONS} WHERE node = ?", node)

    def merge(self, statement: Statement) -> None:
        """Takes one that the authority signed, and that a restore may have made it forget."""
        if statement.kind == REVOCATIONS:
            self._shut_out(statement.ids, statement.counter)
        if statement.counter > self.counter(statement.kind):
            self._store(statement, is_ours=False)

    def _newest_revoked(self) -> list[int]:
        query = "SELECT node FROM revoked ORDER BY counter DESC, position DESC LIMIT ?"
        return [node for (node,) in reversed(self._database.run(query, REVOKED_MAX))]

    def _is_list_outdated(self) -> bool:
        listed = self.revocations()
        return not set(self._newest_revoked()) <= set(listed.ids if listed else ())

    def _outdated_commands(self) -> list[Statement]:
        """Those signed since a restore, under counters that turned out to be used."""
        learned = "SELECT max(counter) FROM statements WHERE kind = ? AND NOT is_ours"
        return self._select(f"kind = ? AND is_ours AND counter < ({learned})", COMMAND, COMMAND)

    def needs_signing(self) -> bool:
        return self._is_list_outdated() or bool(self._outdated_commands())

    def sign_outdated(self, authority: Authority) -> None:
        with self._database.transaction():
            if self._is_list_outdated():
                self._sign(authority, REVOCATIONS, list_body(self._newest_revoked()))
            for command in self._outdated_commands():
                query = "DELETE FROM statements WHERE kind = ? AND counter = ?"
                self._database.run(query, COMMAND, command.counter)
                self._sign(authority, COMMAND, command.body)
