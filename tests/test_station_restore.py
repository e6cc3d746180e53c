"""A station restored from an old backup learns from its nodes what it has lost."""

import shutil

import pytest
from station_nodes import START, STATEMENT, TAKEN, Node, RefusalError, Rig

from motekey.errors import Error
from motekey.station import home
from motekey.station.identity import Authority
from motekey.station.radios import PRESETS
from motekey.station.statements import Statement

FLOOR = START - 1_600_000_000


@pytest.fixture
def lost(tmp_path):
    home.create(tmp_path / "lost", Authority.generate(), PRESETS["cc1000"])
    return Rig.open(tmp_path / "lost")


def back_up(rig):
    home.back_up(rig.database, rig.path.parents[1] / "backup.db")


def restore(lost, time=START):
    folder = lost.path.parents[1]
    home.restore(folder / "backup.db", folder / "restored", time)
    return Rig.open(folder / "restored", seed=1)


def moved(node, rig):
    node.air = rig.air
    return node


def test_forty_nodes_come_back(lost):
    nodes, stolen = [lost.node(n).join() for n in range(1, 40)], lost.node(99).join()
    back_up(lost)
    assert not any(
        node.keys[16:] in (lost.path.parents[1] / "backup.db").read_bytes() for node in nodes
    )
    nodes.append(lost.node(40).join())
    lost.ledger.revoke(lost.authority, [99])
    for _ in range(1000):
        command = lost.ledger.broadcast(lost.authority, b"old").signed
    revocations, rig = lost.ledger.revocations().signed, restore(lost)

    assert moved(nodes[0], rig).report(b"x") is None
    assert moved(stolen, rig).join().report(b"x")[0] == TAKEN
    assert nodes[0].join().report(b"x", asks=False)[0] == TAKEN
    nodes[0].send(STATEMENT, revocations)
    assert stolen.report(b"x") is None
    with pytest.raises(RefusalError):
        stolen.join()
    nodes[0].send(STATEMENT, command)
    assert rig.ledger.counters() == (1000, 1)

    new = rig.ledger.broadcast(rig.authority, b"new")
    assert new.counter == FLOOR + 1
    rig.run(10)
    for node in nodes:
        assert moved(node, rig).join(by_value=node is nodes[-1]).report(b"back")[0] == TAKEN
        assert node.fetch(1000, 1) == [new.signed]
    assert [node for node, _, data in rig.stored() if data == b"back"] == list(range(1, 41))


@pytest.mark.parametrize("time", [START, 0])
@pytest.mark.parametrize("has_key", [True, False])
def test_what_the_nodes_outdate_is_signed_again(lost, time, has_key):
    """At time 0 the floor does not help, as on a machine with no clock."""
    node = lost.node(1)
    lost.ledger.broadcast(lost.authority, b"before")
    back_up(lost)
    for number in 7, 8:
        lost.ledger.revoke(lost.authority, [number])
    command = [lost.ledger.broadcast(lost.authority, b"lost") for _ in range(5)][-1]
    rig = restore(lost, time)
    authority = rig.authority
    rig.ledger.revoke(authority, [9])
    rig.ledger.broadcast(authority, b"a"), rig.ledger.broadcast(authority, b"b")
    rig.authority = authority if has_key else None
    rig.restart()
    rig.run(10)
    moved(node, rig).join()
    for statement in 2 * (lost.ledger.revocations(), command):
        node.send(STATEMENT, statement.signed)
    assert rig.ledger.needs_signing() != has_key
    assert rig.ledger.is_revoked(7)
    if not has_key:
        assert all(signed[0] == 2 for signed in node.fetch(6, 2))
        rig.ledger.sign_outdated(authority)
    rig.run(10)
    listed = Statement.decode(*node.fetch(6, 2))
    assert sorted(listed.ids) == [7, 8, 9]
    counter, bodies = 6, []
    while fetched := node.fetch(counter, listed.counter):
        counter = Statement.decode(*fetched).counter
        bodies.append(Statement.decode(*fetched).body)
    assert bodies == [b"a", b"b"]


def test_a_new_revocation_stays_in_a_full_list(lost):
    node = lost.node(1)
    back_up(lost)
    lost.ledger.revoke(lost.authority, range(100, 160))
    rig = restore(lost)
    rig.ledger.revoke(rig.authority, [9])
    rig.run(10)
    Node(node.identity, rig.air).join().send(STATEMENT, lost.ledger.revocations().signed)
    assert rig.ledger.revocations().ids == [*range(113, 160), 9]


@pytest.mark.parametrize("name", ["", "station.db"])
def test_a_copied_folder_keeps_its_newest_readings(lost, tmp_path, name):
    """They are in SQLite's log, as after a kill."""
    node = lost.node(1).join()
    node.report(b"last")
    copy = shutil.copytree(lost.path.parent, tmp_path / "copy")
    before = {path: path.read_bytes() for path in copy.iterdir()}
    home.restore(copy / name, tmp_path / "restored", START)
    assert {path: path.read_bytes() for path in copy.iterdir()} == before
    if name:
        shutil.copy(copy / "authority.pem", tmp_path / "restored")
    rig = Rig.open(tmp_path / "restored", seed=1)
    assert rig.stored() == [(1, 1, b"last")]
    assert moved(node, rig).report(b"x") is None
    assert node.join().report(b"x")[0] == TAKEN


def test_a_damaged_backup_restores_nothing(lost, tmp_path):
    back_up(lost)
    whole = (tmp_path / "backup.db").read_bytes()
    for damaged in b"", whole[: len(whole) // 2], whole[:4096] + bytes(len(whole) - 4096):
        (tmp_path / "backup.db").write_bytes(damaged)
        with pytest.raises(Error, match=r"backup\.db"):
            restore(lost)
        assert not (tmp_path / "restored").exists()
