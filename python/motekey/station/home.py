"""A station's folder: making one, opening it, backing it up and restoring it."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from .. import files
from ..errors import Error
from .protocol.key_rotation import Rotation
from .protocol.ledger import Ledger
from .provision import firmware, private_keys
from .store import airtime, audit, checksum, marks, peers, rotations, settings
from .store.database import Database, FileError, naming
from .wire import p256
from .wire.identity import Authority, Network
from .wire.radios import Radio

DATABASE, AUTHORITY, TABLE_HEADER = "station.db", "authority.pem", "station_table.h"


def check_free(folder: Path) -> None:
    with naming(folder):
        files.check_new_folder(folder)


def _write_beside(database: Database, authority_pem: bytes | None) -> None:
    folder = database.path.parent
    header = firmware.table_header(database.network(), database.radio())
    files.put(folder / TABLE_HEADER, header, secret=False)
    if authority_pem is not None:
        files.put(folder / AUTHORITY, authority_pem, secret=True)


def _remove_spare_of_no_station(path: Path, folder: Path) -> None:
    if not (folder / DATABASE).exists():
        path.unlink(missing_ok=True)


def create(
    folder: Path,
    authority: Authority,
    radio: Radio,
    password: bytes | None = None,
    spare: tuple[Path, bytes] | None = None,
) -> None:
    """`spare` is a file and its key, which is on disk before the folder is."""
    pem = private_keys.encode(authority.key, password)
    with (
        naming(folder),
        ExitStack() as undo,
        files.new_folder(folder, last=DATABASE) as draft,
        closing(Database.create(draft / DATABASE, authority.network, radio)) as database,
    ):
        _write_beside(database, pem)
        marks.record(database)
        if spare:
            path, key = spare
            path = draft / path.name if path.parent.resolve() == folder.resolve() else path
            private_keys.write_new(path, key, password)
            undo.callback(_remove_spare_of_no_station, path, folder)


def open_database(folder: Path) -> Database:
    with naming(folder):
        if not (folder / DATABASE).exists():
            raise Error("holds no station; run `motekey station init`, or add --dir")
    return Database(folder / DATABASE)


@contextmanager
def running(folder: Path) -> Iterator[None]:
    """Keeps a second `run` out. The lock is on the folder itself and ends with the process, so
    there is no file that could go stale or be deleted."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise FileError(folder, "has a `station run` already; stop that one first") from None
        yield
    finally:
        os.close(descriptor)


def load_authority(database: Database, password: Callable[[], bytes]) -> Authority:
    """Its errors leave the file unnamed."""
    path, network = database.path.with_name(AUTHORITY), database.network()
    private_keys.settle(path, network.authority_public)
    key = private_keys.read(path, password)
    if p256.public_key(key) != network.authority_public:
        raise Error("is not this network's key; restore it from a backup")
    return Authority(network, key)


def rotate(
    database: Database,
    rotation: Rotation,
    password: bytes | None = None,
    *,
    force: bool = False,
    generation: int = 0,
) -> Authority:
    """If it is stopped at any point, the folder has either the old keys or the new ones."""
    path = database.path.with_name(AUTHORITY)
    with database.transaction():
        private_keys.settle(path, database.network().authority_public)
        authority = rotation.commit(force=force, generation=generation)
        private_keys.write_successor(path, authority.key, password)
    private_keys.settle(path, authority.network.authority_public)
    return authority


def set_network(database: Database, network: Network) -> None:
    """In a transaction. The firmware's header follows."""
    rotations.set_network(database, network)
    with naming(path := database.path.with_name(TABLE_HEADER)):
        header = firmware.table_header(network, database.radio())
        files.write_file(path, header, replace=files.Replace.ANYTHING)


def _authority_pem(folder: Path, database: Database) -> bytes | None:
    public = database.network().authority_public
    with naming(path := private_keys.in_force(folder / AUTHORITY, public)):
        return path.read_bytes() if path.exists() else None


def back_up(
    database: Database, output: Path, replace: files.Replace = files.Replace.ANYTHING
) -> bool:
    """Writes one file, with no session's keys. Does it hold the authority's?

    A damaged station is refused, so that it never takes a sound backup's place."""
    with naming(output), files.new_file(output, replace) as draft:
        with closing(database.copy_to(draft)) as copy:
            audit.check_layout(copy, "restore a backup")
            pem = _authority_pem(database.path.parent, copy)
            audit.check(copy, pem, "restore a backup")
            peers.end_all_sessions(copy)
            settings.set_authority_pem(copy, pem or b"")
            copy.compact(as_one_file=True)  # or else the old keys would stay in its free space
        checksum.append(draft)
    return pem is not None


def _copy_privately(source: Path, destination: Path) -> None:
    with naming(source):
        original = source.open("rb")
    destination.touch(0o600)
    with original, destination.open("wb") as copy:
        shutil.copyfileobj(original, copy)


def restore(backup: Path, folder: Path, time: float, *, force: bool = False) -> None:
    """From a backup, or a copy of a station's folder or database. It is only read."""
    source, backup = (backup, backup / DATABASE) if backup.is_dir() else (None, backup)
    with naming(folder), files.new_folder(folder, last=DATABASE) as draft:
        _copy_privately(backup, path := draft / DATABASE)
        with naming(backup):
            has_checksum = checksum.remove(path)
        if not has_checksum and (log := Path(f"{backup}-wal")).exists():
            _copy_privately(log, Path(f"{path}-wal"))  # a killed station's newest commits
        with closing(Database(path, copy_of=backup)) as database:
            if database.is_backup and database.version_found > 1 and not has_checksum:
                raise FileError(backup, "is damaged, and has lost its checksum; restore another")
            audit.check_layout(database, "restore another backup")
            beside = _authority_pem(source, database) if source else None
            pem = settings.authority_pem(database) or beside
            audit.check(database, pem, "restore another backup")
            if not has_checksum and not force:
                audit.check_records(database)
            else:
                audit.mend(database)
            _write_beside(database, pem)
            _revive(database, time)


def _revive(database: Database, time: float) -> None:
    with database.transaction():
        peers.end_all_sessions(database)  # an old copy's keys may have been read
        settings.set_authority_pem(database, None)
        Ledger(database, lambda: time).note_rollback()
        airtime.assume_busy_hour(database, time)
    database.compact()
