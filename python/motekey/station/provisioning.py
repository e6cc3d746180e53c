"""Gives nodes their identities: all of them, or none."""

import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ..errors import Error
from . import home, peers
from .database import Database
from .firmware import SUFFIXES, Format
from .identity import Authority, Identity
from .ledger import Ledger
from .p256 import RandomBytes
from .roster import Entry
from .statements import COMMAND

NODES_MAX = 100_000


def check_new(database: Database, entries: Sequence[Entry]) -> None:
    for entry in entries:
        if Ledger(database).is_revoked(entry.node):
            raise Error(f"{entry.place}id {entry.node} was revoked; choose another")
        if database.run("SELECT 1 FROM nodes WHERE id = ?", entry.node):
            raise Error(f"{entry.place}id {entry.node} is provisioned already; choose another")
    if database.value("SELECT count(*) FROM nodes") + len(entries) > NODES_MAX:
        raise Error(f"a station has at most {NODES_MAX:,} nodes; make another network")


class Provisioner:
    """Issues identities, and then enrols them in one transaction."""

    def __init__(
        self, database: Database, authority: Authority, random_bytes: RandomBytes = os.urandom
    ) -> None:
        self._database, self._authority, self._random_bytes = database, authority, random_bytes
        ledger = Ledger(database)
        ledger.sign_outdated(authority)
        self._command, listed = ledger.counter(COMMAND), ledger.revocations()
        self.revocations = listed.signed if listed else None
        self._issued: list[tuple[Entry, Identity]] = []

    def issue(self, entry: Entry) -> Identity:
        identity = self._authority.issue(
            entry.node, entry.role, command_counter=self._command, random_bytes=self._random_bytes
        )
        self._issued.append((entry, identity))
        return identity

    def enrol(self) -> None:
        issued, self._issued = self._issued, []
        with self._database.transaction():
            check_new(self._database, [entry for entry, _ in issued])
            nodes = [(one.claims, entry.name, one.signing_public) for entry, one in issued]
            peers.enrol(self._database, nodes, self._command)

    def write(
        self,
        entries: Sequence[Entry],
        format: Format,
        output: Path,
        *,
        is_folder: bool,
        track: Callable[[Sequence[Entry]], Iterable[Entry]] = iter,
    ) -> None:
        """The commit decides. Until then the files are in a draft, for `settle` to deal with."""
        draft = _draft_of(output)
        with home.naming(output):
            draft.mkdir(0o700)
            try:
                result = draft / "result"
                if is_folder:
                    result.mkdir(0o700)
                for entry in track(entries):
                    name, identity = f"node-{entry.node}{SUFFIXES[format.name]}", self.issue(entry)
                    path = result / name if is_folder else result
                    home.write_new(path, format.write(identity, self.revocations))
                home.write_new(draft / "claims", identity.claims.encode())
                for folder in {path.parent, draft, draft.parent}:
                    home.sync_folder(folder)
                self.enrol()
            finally:
                settle(self._database, output)


def _draft_of(output: Path) -> Path:
    output = Path(os.path.realpath(output))
    return output.parent / f".{output.name}.unfinished"


def settle(database: Database, output: Path) -> bool:
    """Publishes a draft whose nodes are enrolled, and deletes any other. Did it publish?"""
    draft = _draft_of(output)
    with home.naming(output):
        if not draft.exists():
            return False
        claims, result = draft / "claims", draft / "result"
        is_enrolled = (
            result.exists()
            and claims.exists()
            and bool(database.run("SELECT 1 FROM nodes WHERE claims = ?", claims.read_bytes()))
        )
        if is_enrolled:
            if output.is_file():
                raise Error(f"{output}: exists already; move it away, and run this again")
            result.replace(os.path.realpath(output))
            home.sync_folder(draft.parent)
        shutil.rmtree(draft)
        return is_enrolled
