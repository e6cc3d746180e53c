"""Whole networks: the example firmware, the gateway and the real station."""

import pytest
from simulated import network, played, settle, start, wait

from motekey.simulate.wiretap import DOWN, UP
from motekey.station import readings

pytestmark = pytest.mark.xdist_group("simulate")
HOSTILE = {"nodes": 20, "hops": 3, "loss": 0.2, "adversary": True}


def check_hostile(outcome):
    totals = outcome.totals
    assert outcome.failures == []
    assert totals["joined"] == totals["nodes"] == 20
    assert totals["hops"] >= 3
    assert totals["readings_sent"] == 80
    # Only a power cut may cost a reading its acknowledgement.
    assert totals["readings_delivered"] >= totals["readings_acknowledged"] >= 80 - totals["reboots"]
    assert totals["commands_accepted"] >= 40 - totals["reboots"]
    assert totals["messages_delivered"] > 0
    for attack in ("forged", "replays", "revoked"):
        assert totals[f"{attack}_sent"] > 100
        assert totals[f"{attack}_accepted"] == 0
    assert totals["max_payload"] == 29
    # With timeouts shorter than a lossy path's delay, repeats and new handshakes swamp the air.
    assert totals["join_seconds"] < 600
    assert totals["frames_on_air"] < 30_000


@pytest.mark.parametrize("seed", range(12))
def test_twenty_native_motes_under_attack(seed, is_long):
    if seed >= 3 and not is_long:
        pytest.skip("needs --long")
    check_hostile(played(**HOSTILE, seed=seed))


def test_twenty_chips_under_attack(long_only):
    check_hostile(played(**HOSTILE, native=False))


def test_a_revocation_reaches_a_node_that_slept_through_it():
    with network(nodes=3, hops=3, loss=0.1) as world:
        start(world)
        sleeper, stolen = world.ledger.accounts[2], 3
        assert world.ledger.accounts[stolen].parent == 2
        world.switch_off(2)
        world.base.revoke(stolen)
        world.base.broadcast(b"first")
        world.base.broadcast(b"second")
        world.run_for(300)
        assert (sleeper.revocations, sleeper.commands) == (0, [])

        world.switch_on(2)
        settle(world, [1, 2])
        assert (sleeper.shuns, sleeper.commands) == ({stolen}, [1, 2])
        world.supply_samples([stolen], 1)
        world.run_for(300)
        assert world.ledger.counts["revoked_sent"] > 0
        assert world.ledger.accounts[stolen].hops == 0
        assert [node for node, _, _ in world.base.readings()].count(stolen) == 1
        world.nodes = range(1, 3)


def test_a_late_node_joins_through_a_neighbour_and_catches_up():
    with network(nodes=3, hops=3, loss=0.1) as world:
        start(world, [1, 2])
        world.base.revoke(77)
        world.base.broadcast(b"before it came")
        settle(world, [1, 2])
        world.run_for(1000)
        start(world, [3])
        late = world.ledger.accounts[3]
        assert (late.parent, late.hops, late.shuns, late.commands) == (2, 3, {77}, [1])
        assert len(late.acknowledged) == 1


def test_forwarders_never_see_a_reading():
    with network(nodes=3, hops=3) as world:
        seen = []

        def look_inside(message):
            if message.type in (UP, DOWN):
                seen.append(message.plaintext + world.motes[1].ram + world.motes[2].ram)

        world.wiretap.watchers.append(look_inside)
        start(world, readings=3)
        secrets = world.ledger.accounts[3].readings
        stored = bytes(world.motes[1].eeprom) + bytes(world.motes[2].eeprom)
        assert len(secrets) == 3
        assert len(seen) > 20
        assert not [secret for secret in secrets for view in (*seen, stored) if secret in view]
        assert secrets[-1] in world.motes[3].ram  # so the search can find one


def test_a_node_that_hears_nothing_still_delivers_a_signed_reading():
    with network(nodes=1, duplication=0.5) as world:
        world.air.antennas[0].hearers.clear()
        world.switch_on(1)
        world.supply_samples([1], 1)
        wait(world, world.base.readings)
        account, (stored,) = world.ledger.accounts[1], readings.after(world.base.database)
        assert (stored.is_signed, [stored.data]) == (True, account.readings)
        assert (account.handshakes, account.acknowledged) == (0, {})
        assert not [sent for sent in world.air.antennas[1].sent if stored.data in sent.frame]

        world.air.antennas[0].hearers.append(1)
        settle(world)
        assert account.acknowledged == {stored.data: stored.number}


def test_the_station_may_restart_at_any_time(chance):
    with network(nodes=4, hops=2, loss=0.1) as world:
        world.supply_samples(world.nodes, 5)
        for node in world.nodes:
            world.switch_on(node)
        for _ in range(40):
            world.run_for(chance.uniform(0, 10))
            world.base.stop()
            world.base.start()
        settle(world)
        assert len(world.base.readings()) == 20
