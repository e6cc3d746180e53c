"""What a node stores: power cuts, wear, and storage that cannot be trusted."""

import hashlib
import hmac
import struct
import zlib

import pytest

from motekey.errors import Status
from support.node_world import (
    Kind,
    World,
    authority,
    give_floor,
    identity,
    pair,
    statement_parts,
    stored_records,
)

MEDIA = {"eeprom": {"storage_size": 2600}, "flash": {"storage_size": 3072, "page_size": 256}}
SEED, COMMAND, CEILING = 2, 3, 1


def ephemeral_keys(world, node):
    """The start of the key in each message_1 of this node, by token."""
    return {f[4:7]: f[12:] for _, sender, f in world.air if sender is node and f[0] & 0xEF == 0x40}


def live_a_little(world, node, peer):
    """Writes each kind of record, and changes bank. After a cut it boots and goes on."""

    def patiently(act, is_done):
        for _ in range(3):
            act()
            world.run(30, lambda: is_done() or node.status != Status.OK)
            if node.status == Status.OK:
                return
            assert node.status == Status.STORAGE
            assert node.reboot() == Status.OK
            world.run(40)
        pytest.fail("it does not recover")

    def announce(statement):
        world.run(0.1)
        for part in statement_parts(statement):
            node.receive(part)

    patiently(lambda: node.connect(peer.id), lambda: node.seen(Kind.CONNECTED))
    patiently(lambda: node.send(peer.id, b"one"), lambda: b"one" in peer.messages)
    for counter in range(1, 6):
        command = COMMANDS[counter]
        patiently(
            lambda command=command: announce(command),
            lambda command=command: (
                stored_records(node.storage, node["page_size"]).get(COMMAND) == command
                and node["sleep_ms"] > 2
            ),
        )
    patiently(lambda: announce(REVOCATIONS), lambda: node.seen(Kind.REVOCATIONS))
    patiently(lambda: node.send(peer.id, b"two"), lambda: b"two" in peer.messages)


COMMANDS = {n: authority().sign_command(n, bytes([n]) * 128) for n in range(1, 6)}
REVOCATIONS = authority().sign_revocations(1, [9])


@pytest.mark.parametrize("medium", MEDIA)
def test_a_power_cut_at_each_write_loses_nothing_and_repeats_nothing(medium, chance, is_long):
    def live(**cut):
        world = World()
        node, peer = world.add(1, neighbours=1, **MEDIA[medium], **cut), world.add(2)
        live_a_little(world, give_floor(node), peer)
        return world, node, peer

    _, node, _ = live()
    assert stored_records(node.storage, node["page_size"])[0] > b"\0\0\0\1"
    cuts = [(at, size) for at in range(1, node["changes"] + 1) for size in range(9)]
    for at, size in (
        cuts if is_long else [chance.choice(cuts[n : n + 27]) for n in range(0, len(cuts), 27)]
    ):
        world, node, peer = live(cut_at=at, cut_bytes=size)
        assert node["changes"] >= at and not node["overwrites"]
        assert peer.messages == [b"one", b"two"]
        numbers = [event.number for event in node.seen(Kind.COMMAND)]
        # A command that was stored as the power went is not run after the reboot.
        assert numbers == sorted(set(numbers)) and len(numbers) >= len(COMMANDS) - 1
        node["cut_at"] = 0
        assert node.reboot() == Status.OK
        world.run(1)
        assert set(world.announce(node, COMMANDS[5], 0) + world.announce(node, REVOCATIONS, 0)) == {
            Status.NOT_FOR_US
        }
        assert world.link(node, peer) and world.deliver(node, peer, b"three")
        keys = ephemeral_keys(world, node)
        assert len(set(keys.values())) == len(keys) > 1
        world.check_nonces()


def drbg_output(seed):
    """HMAC-DRBG's first 32 bytes (NIST SP 800-90A, section 10.1.2)."""
    key, value = bytes(32), b"\1" * 32
    for separator in b"\0\1":
        key = hmac.digest(key, value + bytes([separator]) + seed, hashlib.sha256)
        value = hmac.digest(key, value, hashlib.sha256)
    return hmac.digest(key, value, hashlib.sha256)


def test_the_seed_is_replaced_before_use_and_once_a_boot():
    world = World()
    node, peer = world.add(1, slowness=20), world.add(2)
    assert node.connect(2) == Status.OK
    assert world.run(5, lambda: ephemeral_keys(world, node))
    successor = stored_records(node.storage)[SEED]
    nonces = (struct.pack(">4I", 0, 1, 0, time) for time in range(world.now))
    assert successor in (drbg_output(identity(1).seed + nonce) for nonce in nonces)
    world.run(20)
    assert world.link(node, peer)
    assert stored_records(node.storage)[SEED] == successor
    assert len(set(ephemeral_keys(world, node).values())) == 2


def test_a_second_provisioning_repeats_a_key_only_with_no_source_and_at_the_same_time():
    def first_key(entropy=0, now=0):
        world, node, _ = pair(entropy=entropy, now=now)
        return next(iter(ephemeral_keys(world, node).values()))

    assert first_key() == first_key()
    assert len({first_key(), first_key(2), first_key(3), first_key(now=1)}) == 4


def test_a_broken_source_stops_the_node():
    world = World()
    node = world.add(1, entropy=1)
    assert node.connect(2) == Status.OK
    world.run(5)
    assert node.status == node.connect(2) == node.receive(b"\2") == Status.RANDOM
    assert not ephemeral_keys(world, node)


@pytest.mark.parametrize(("page_size", "size"), [(256, 4096), (2048, 8192), (0, 4096)])
def test_ten_years_of_waking_every_five_minutes_wear_no_page_out(page_size, size, is_long):
    """Each wake is a boot and a reading's number. The wear is periodic, so a short run scales."""
    lifetime = 10 * 366 * 24 * 12
    wakes = lifetime if is_long else 2000
    world = World()
    options = {"page_size": page_size, "storage_size": size, "in_header": page_size > 256}
    node = give_floor(world.add(1, neighbours=0, **options))
    world.run(0.1)
    world.announce(node, COMMANDS[1])
    world.announce(node, authority().sign_revocations(1, range(100, 148)))
    assert len(node.events) == 2
    assert node.wake_up(wakes) == Status.OK
    assert node["changes"] > wakes and not node["overwrites"]
    assert 0 < max(node.wear) * lifetime / wakes < (10_000 if page_size else 100_000)


def test_a_busy_node_seldom_writes():
    world, node, peer = pair()
    changes = node["changes"]
    assert all(world.deliver(node, peer, bytes(255)) for _ in range(50))
    assert len(world.sealed(node)) == 950 and node["changes"] - changes <= 2 * 5


def test_a_damaged_identity_is_refused():
    node = World().add(1, start=False)
    image = node.storage
    for offset in range(376):
        node.storage = image[:offset] + bytes([image[offset] ^ 1]) + image[offset + 1 :]
        assert node.reboot() == node.connect(2) == Status.IDENTITY
    node.storage = identity(1, issuer="theirs").encode(with_seed=False)
    assert node.reboot() == Status.IDENTITY


def test_storage_of_a_later_version_is_refused_and_kept():
    world = World()
    node = world.add(1, start=False)
    later = node.storage[:4] + b"\2" + node.storage[5:372]
    node.storage = image = later + zlib.crc32(later).to_bytes(4, "big") + node.storage[376:]
    assert node.reboot() == Status.IDENTITY
    world.run(1)
    assert node.storage == image


def test_a_node_that_has_lost_its_log_or_had_it_resized_stops():
    world, lost, resized = pair()
    assert world.deliver(resized, lost, b"")
    lost.storage = lost.storage[:376] + b"\xff" * 3720
    resized["storage_size"] = 4000
    assert lost.reboot() == resized.reboot() == Status.OK
    world.run(1)
    assert lost.status == resized.status == Status.STORAGE


def test_a_new_identity_ignores_the_last_ones_log():
    world, old, peer = pair(in_header=True, entropy=2)
    world.nodes.remove(old)
    new = world.add(3, in_header=True, start=False)
    new.storage = old.storage
    assert new.reboot() == Status.OK
    world.run(1)
    assert new.send(peer.id, b"") == Status.NO_SESSION


@pytest.mark.parametrize(
    ("dial", "value", "status"),
    [
        ("payload", 28, Status.ARGUMENT),
        ("message_size", 239, Status.ARGUMENT),
        ("suite", 1, Status.ARGUMENT),
        ("rekey_after", 255, Status.ARGUMENT),
        ("duty_permille", 1001, Status.ARGUMENT),
        ("neighbours", 65, Status.ARGUMENT),
        ("neighbours", 6, Status.WORKSPACE_TOO_SMALL),
        ("message_size", 400, Status.WORKSPACE_TOO_SMALL),
        ("storage_size", 2000, Status.STORAGE),
        ("storage_size", 100, Status.STORAGE),
        ("page_size", 100, Status.STORAGE),
        ("page_size", 2048, Status.STORAGE),
    ],
)
def test_a_configuration_that_cannot_work_is_refused(dial, value, status):
    node = World().add(1)
    node[dial] = value
    assert node.reboot() == node.report(b"") == status
