"""Forty sleeping leaves on a slow radio with a duty cycle, and a station that is restored."""

import pytest

from motekey.lab.network import story
from motekey.lab.network.tally import STATION
from support.simulated import network, played, settle, start, wait

pytestmark = pytest.mark.xdist_group("simulate")

SEEDS = range(8301, 8311)
FARM = {"leaves": True, "radio": "lora-sf7", "period": 686, "loss": 0.1}  # ten minutes on average


@pytest.mark.long_if(lambda radio: radio == "lora-sf12")
@pytest.mark.parametrize(("radio", "hours"), [("lora-sf7", 0.25), ("lora-sf12", 6)])
def test_forty_leaves_start_together(radio, hours):
    outcome = played(nodes=40, leaves=True, radio=radio, reboots=0, readings=2)
    totals, nodes = outcome.totals, outcome.motes[1:]
    assert outcome.failures == []
    assert (totals["joined"], totals["readings_acknowledged"]) == (40, 80)
    assert totals["commands_accepted"] == 80
    assert totals["join_seconds"] < hours * 3600
    assert 40 * 150 < totals["join_bytes"] < 40 * 1500
    assert totals["collisions"] > 0
    assert 0.008 < totals["duty_cycle"] <= 0.01
    # At SF12 the gateway is swamped, so a node may wait for answers throughout, and never be idle.
    boots = [node.boots for node in nodes]
    assert (min(boots) if radio == "lora-sf7" else sum(boots) / len(boots)) > 2
    assert sum(node.handshakes for node in nodes) < 50  # sessions outlast the RAM


@pytest.mark.long_if(lambda seed: seed != SEEDS[0])
@pytest.mark.parametrize("seed", SEEDS)
def test_forty_leaves_join_in_six_hours_at_sf12(seed):
    with network(nodes=40, leaves=True, radio="lora-sf12", seed=seed) as world:
        accounts = [world.tally.accounts[node] for node in world.nodes]
        story.start_together(world, list(world.nodes))
        world.supply_samples(world.nodes, 1)
        assert world.run_until(lambda: all(account.hops for account in accounts), 6 * 3600)
        print(f"{world.clock.seconds / 3600:.2f} hours")


def spread_statements(world):
    """The minutes until a command, and then a revocation list, has reached every node."""
    accounts, minutes = [world.tally.accounts[node] for node in world.nodes], []
    story.start_together(world, list(world.nodes))
    world.supply_samples(world.nodes, 1000)
    wait(world, lambda: all(account.joined_at for account in accounts))
    world.base.provision(99, 1)
    for issue, has_it in (
        (lambda: world.base.broadcast(b"\1"), lambda account: account.commands),
        (lambda: world.base.revoke(99), lambda account: account.revocations),
    ):
        world.run_for(3600)
        began = world.clock.seconds
        issue()
        wait(world, lambda has_it=has_it: all(map(has_it, accounts)))
        minutes.append(round((world.clock.seconds - began) / 60, 1))
    assert all(len(one.acknowledged) >= len(one.readings) - 1 > 10 for one in accounts)
    print(minutes)
    return minutes


@pytest.mark.long_if(lambda seed: seed != SEEDS[0])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_statement_reaches_forty_leaves_in_half_an_hour(seed):
    with network(nodes=40, **FARM, seed=seed) as world:
        assert max(spread_statements(world)) < 30


@pytest.mark.long
@pytest.mark.parametrize("native", [True, False])
def test_four_simulated_chips_agree(native):
    with network(nodes=4, **FARM, native=native) as world:
        assert max(spread_statements(world)) < 30
    with network(nodes=4, leaves=True, radio="lora-sf12", native=native) as world:
        story.start_together(world, list(world.nodes))
        wait(world, lambda: all(world.tally.accounts[node].joined_at for node in world.nodes))
        print(f"{world.clock.seconds / 60:.0f} minutes, {len(world.air.antennas[0].sent)} frames")
        assert len(world.air.antennas[0].sent) <= 3 * len(world.nodes)


@pytest.mark.long
def test_a_command_reaches_leaves_that_ask_for_no_answer():
    options = {"nodes": 40, "leaves": True, "radio": "lora-sf12", "period": 3600}
    with network(**options, unconfirmed=True) as world:
        accounts = [world.tally.accounts[node] for node in world.nodes]
        story.start_together(world, list(world.nodes))
        world.supply_samples(world.nodes, 1000)
        assert world.run_until(lambda: all(account.joined_at for account in accounts), 40 * 3600)
        world.base.broadcast(b"\1")
        began = world.clock.seconds
        assert world.run_until(lambda: all(account.commands for account in accounts), 45 * 3600)
        print(f"{(world.clock.seconds - began) / 3600:.1f} hours")


@pytest.mark.long_if(lambda seed, hours: (seed, hours) != (SEEDS[0], 3))
@pytest.mark.parametrize("hours", [3, 1])  # between two readings: a busy gateway, and a swamped one
@pytest.mark.parametrize("seed", SEEDS)
def test_asking_for_a_statement_does_not_use_up_the_airtime_for_it(seed, hours):
    period = hours * 3600 * 8 / 7
    with network(nodes=40, leaves=True, radio="lora-sf12", period=period, seed=seed) as world:
        accounts = [world.tally.accounts[node] for node in world.nodes]

        def count_readings_of_a_day():
            before = len(world.base.readings())
            world.run_for(86_400)
            return len(world.base.readings()) - before

        story.start_together(world, list(world.nodes))
        world.supply_samples(world.nodes, 1000)
        wait(world, lambda: all(account.joined_at for account in accounts))
        usual, began = count_readings_of_a_day(), world.clock.seconds
        world.base.broadcast(b"\1")
        assert world.run_until(lambda: all(account.commands for account in accounts), 40 * 3600)
        print(f"{(world.clock.seconds - began) / 3600:.1f} hours")
        assert count_readings_of_a_day() > 0.8 * usual
        wait(world, lambda: all(account.hops for account in accounts))


@pytest.mark.long
@pytest.mark.parametrize(
    "shape", [FARM | {"gateways": 2}, {"hops": 2, "period": 300}, {"hops": 2, "radio": "lora-sf7"}]
)
def test_all_services_work_together_under_attack(shape):
    services = {"send": 1, "outage": 600, "rotate": True, "update": 2000}
    outcome = played(nodes=4, **shape, **services, adversary=True)
    assert outcome.failures == []
    assert (outcome.totals["rotated"], outcome.totals["updated"]) == (4, 4)
    assert outcome.totals["addressed_done"] and outcome.totals["samples_stored"]


def test_unconfirmed_readings_cost_the_gateway_little():
    with network(nodes=2, leaves=True, radio="lora-sf12", period=600, unconfirmed=True) as world:
        start(world)
        sent, stored = len(world.air.antennas[0].sent), len(world.base.readings())
        world.supply_samples(world.nodes, 50)
        settle(world, periods=60)
        assert len(world.base.readings()) - stored > 90
        assert len(world.air.antennas[0].sent) - sent < 15


@pytest.mark.long
@pytest.mark.parametrize(("radio", "period"), [("cc1000", 300), ("lora-sf7", 900)])
def test_an_old_backup_brings_the_network_back(radio, period):
    with network(nodes=41, leaves=True, radio=radio, period=period) as world:
        base, accounts, stolen = world.base, world.tally.accounts, 41
        start(world)
        base.back_up()
        world.switch_off(stolen)
        world.nodes = range(1, 41)
        base.revoke(stolen)
        for number in range(20):
            base.broadcast(b"command %d" % number)
        for node in world.nodes[1:]:  # so that it takes one node, and not 40, through them all
            world.switch_off(node)
        settle(world, [1])
        world.switch_off(1)
        assert (accounts[1].commands[-1], accounts[1].shuns) == (20, {stolen})

        base.restore()
        start_stolen = len(base.readings())
        world.switch_on(stolen)
        world.supply_samples([stolen], 1)
        wait(world, lambda: len(base.readings()) > start_stolen)  # no one has told the station yet

        world.switch_on(1)
        wait(world, lambda: accounts[STATION].shuns == {stolen})
        world.supply_samples([stolen], 100)
        start(world, world.nodes[1:])
        base.broadcast(b"new")
        world.supply_samples(world.nodes, 1)
        before = len(base.readings())
        settle(world)
        assert sorted(node for node, _, _ in base.readings()[before:]) == list(world.nodes)
        assert {world.tally.commands[accounts[node].commands[-1]] for node in world.nodes} == {
            b"new"
        }
        assert [node for node, _, _ in base.readings()].count(stolen) == 2
