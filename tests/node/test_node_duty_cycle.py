"""The duty cycle, with a fast clock and through power cuts ("Timing" in docs/wire.md)."""

import pytest

from motekey.errors import Status
from motekey.station.wire.radios import PRESETS
from support.node_world import UNCONFIRMED, Station, World, stored_records
from support.release import ReleasedNode
from support.station_nodes import Rig

HOUR = 3600
FAST = 1.03  # the world's time is the nodes' own, so a true hour has this many of theirs
RADIOS = pytest.mark.parametrize("preset", ["lora-sf7", "lora-sf12"])
COUNTERS = 1


def joined(folder, preset, **dials):
    """A node that has the longest command and list, and is idle."""
    radio, world = PRESETS[preset], World()
    station = Station(world, Rig.create(folder, radio))
    names = "overhead_us", "byte_us", "duty_permille"
    dials |= {name: getattr(radio, name) for name in names}
    node = station.add_node(7, is_direct=1, neighbours=0, **dials)
    assert world.run(12 * HOUR, lambda: node.place[3] and node.is_idle)
    world.announce(node, station.rig.authority.sign_command(1, bytes(128)))
    world.announce(node, station.rig.authority.sign_revocations(1, range(100, 148)))
    assert world.run(12 * HOUR, lambda: node.is_idle)
    assert {3, 4} <= stored_records(node.storage, node["page_size"]).keys()
    world.air.clear()
    return node


@pytest.fixture
def node(tmp_path, preset):
    """Unconfirmed readings need no station."""
    node = joined(tmp_path, preset)
    node.world.nodes[:] = [node]
    return node


def send_one(node, seconds=HOUR):
    """A full frame. Gives the seconds until it left, or until the time was up."""
    world = node.world
    start, known = world.now, len(world.air)
    node.cancel_report()
    assert node.report(bytes(10), UNCONFIRMED) == Status.OK
    world.run(seconds, lambda: len(world.air) > known)
    return (world.now - start) / 1000


def flood(node, seconds):
    while seconds > 0.001:
        seconds -= send_one(node, seconds)


def rest(node, seconds=0):
    assert node.world.run(12 * HOUR, lambda: node.is_idle)
    node.world.run(seconds)


def busiest_hour(node, preset):
    """As a share of what the duty cycle allows."""
    radio = PRESETS[preset]
    sent = [(s.time / 1000, radio.airtime(len(s.frame))) for s in node.world.air]
    hours = [sum(air for t, air in sent if 0 <= t - start < FAST * HOUR) for start, _ in sent]
    return max(hours) / radio.hourly_share


@RADIOS
def test_a_fast_clock_breaks_no_hour(node, preset):
    flood(node, 1.1 * HOUR)
    assert 0.85 < busiest_hour(node, preset) <= 1


@RADIOS
@pytest.mark.parametrize("uptime", [30, 700])
def test_power_cuts_give_a_busy_node_no_airtime(node, preset, uptime):
    flood(node, 300)
    for _ in range(round(1.1 * HOUR / uptime)):
        assert node.reboot() == Status.OK
        flood(node, uptime)
    assert 0.1 < busiest_hour(node, preset) <= 1


@RADIOS
@pytest.mark.parametrize("idles_first", [False, True])
def test_a_reset_at_each_frame_breaks_no_hour(node, preset, idles_first):
    """As on a weak battery, which the radio's current pulls down."""
    end = node.world.now + 2 * HOUR * 1000
    while node.world.now < end:
        assert node.reboot() == Status.OK
        if idles_first:
            send_one(node)
            rest(node)
        send_one(node)
        node.world.run(0.1)
        assert len(node.world.air) < 2000
    assert 0.02 < busiest_hour(node, preset) <= 1


@RADIOS
@pytest.mark.parametrize("rests", [(0,), (0, 0, 30, 300), (220, 300)], ids=str)
def test_no_mix_of_rests_frames_and_cuts_breaks_an_hour(node, preset, rests, chance):
    end = node.world.now + 3 * HOUR * 1000
    while node.world.now < end:
        assert node.reboot() == Status.OK
        node.world.run(chance.choice(rests))
        for _ in range(chance.choice([1, 1, 2, 30])):
            send_one(node)
        if chance.random() < 0.3:
            rest(node)
        assert len(node.world.air) < 3000
    assert 0.1 < busiest_hour(node, preset) <= 1


@RADIOS
def test_there_is_room_for_the_debt_that_a_rested_node_loses(node, preset):
    rest(node, 300)
    send_one(node)
    rest(node, 300)
    storage = node.storage
    for _ in range({"lora-sf7": 30, "lora-sf12": 1}[preset]):
        assert send_one(node) < 1
    assert node.storage == storage and node.reboot() == Status.OK
    flood(node, 1.1 * HOUR)
    assert 0.9 < busiest_hour(node, preset) <= 1


@RADIOS
@pytest.mark.parametrize("storage_size", [4096, 376 + 2 * 624])
def test_a_node_that_was_idle_sends_at_once_after_a_boot(tmp_path, preset, storage_size):
    """In the least storage, the log has no room for the record that says so."""
    node = joined(tmp_path, preset, storage_size=storage_size)
    for seconds in [600, *[0] * 100]:
        flood(node, seconds)
        rest(node)
        assert node.reboot() == Status.OK
        assert send_one(node) < 1
    node.world.check_nonces()


@RADIOS
def test_a_frame_now_and_then_writes_nothing(node):
    send_one(node)
    rest(node, 300)
    storage = node.storage
    for _ in range(20):
        send_one(node)
        rest(node)
    assert node.storage == storage


@RADIOS
def test_the_log_has_the_mark_before_the_frame_leaves(node):
    node["slowness"] = 20
    assert node.reboot() == Status.OK
    send_one(node)
    assert node.reboot() == Status.OK
    assert send_one(node) > 64


@pytest.mark.parametrize("preset", ["lora-sf7"])
def test_a_frame_waits_for_the_mark_that_is_being_cleared(node):
    node["slowness"] = 20
    assert node.reboot() == Status.OK
    send_one(node)
    while node["sleep_ms"] < 1000:
        node.world.run(0.01)
    node.world.run(HOUR, lambda: 0 < node["sleep_ms"] < 10)  # the storage is busy
    assert not node.is_idle and send_one(node) < 1
    assert node.reboot() == Status.OK
    assert send_one(node) > 64


@pytest.mark.parametrize("preset", ["lora-sf7"])
def test_the_first_release_opens_a_log_with_the_mark(node):
    """A bootloader goes back to it, if the new firmware never confirms."""
    assert node.reboot() == Status.OK
    send_one(node)
    assert stored_records(node.storage)[COUNTERS][3] & 1
    old = node.world.add(node.who, platform=ReleasedNode, start=False, neighbours=0, is_direct=1)
    node.world.nodes.remove(node)
    old.storage = node.storage
    assert old.reboot() == Status.OK and send_one(old) < 1
    node.world.check_nonces()
    assert len(node.world.sealed(old)) == 1


@pytest.mark.parametrize(
    ("page_size", "size", "plain", "with_duty_cycle"),
    [
        (256, 4096, 7100, 10800),
        (256, 5120, 5000, 7500),
        (2048, 8192, 5900, 8800),
        (0, 4096, 13500, 20300),
    ],
)
@pytest.mark.parametrize("preset", ["cc1000", "lora-sf7"])
def test_the_wear_of_ten_years_is_the_manual_s(
    tmp_path, preset, page_size, size, plain, with_duty_cycle, is_long
):
    """A boot and a reading every five minutes. The wear is periodic, so a short run scales."""
    lifetime, wakes = 10 * 366 * 24 * 12, 20_000 if is_long else 1500
    node = joined(tmp_path, preset, page_size=page_size, storage_size=size)
    before = node.wear
    for _ in range(wakes):
        assert node.reboot() == Status.OK and send_one(node) < 1
        rest(node)
    most = max(now - then for now, then in zip(node.wear, before, strict=True))
    print(f"{most * lifetime / wakes:,.0f} erases or writes in ten years")
    stated = with_duty_cycle if PRESETS[preset].duty_permille else plain
    assert most == pytest.approx(stated * wakes / lifetime, rel=0.02, abs=2)
    assert not node["overwrites"]
