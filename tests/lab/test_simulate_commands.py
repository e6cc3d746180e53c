"""`simulate --send`, and how soon addressed commands reach a farm."""

import statistics

import pytest

from motekey.lab.network import story
from motekey.lab.network.options import Options
from motekey.lab.network.outcome import judge
from motekey.lab.network.world import World
from support.simulated import played

pytestmark = pytest.mark.xdist_group("simulate")
LEAVES = {"leaves": True, "radio": "lora-sf7", "period": 600 * 8 / 7, "loss": 0.1}
HOURLY = {"radio": "lora-sf12", "period": 3600 * 8 / 7, "loss": 0, "unconfirmed": True}
# The options, and the simulated seconds within which the median command and the last are acted on.
FARMS = {"sf7": ({"send": 12}, 360, 900), "sf12": (HOURLY | {"send": 1}, 5 * 3600, 5 * 3600)}


def check(outcome, sent):
    totals = outcome.totals
    assert outcome.failures == []
    assert totals["addressed_sent"] == sent
    assert totals["addressed_done"] >= sent - totals["reboots"]  # a power cut may leave it unknown
    assert totals["addressed_repeated"] == totals["addressed_after_expiry"] == 0
    return totals["addressed_seconds_median"], totals["addressed_seconds_max"]


@pytest.mark.long_if(lambda native: not native)
@pytest.mark.parametrize("native", [True, False])
def test_a_sleeping_leaf_acts_at_its_next_reading(native):
    median, worst = check(played(nodes=4, send=4, native=native, **LEAVES), 16)
    assert 0 < median <= worst < 900


def test_routers_act_at_once_under_the_adversary():
    outcome = played(nodes=4, hops=2, send=1, period=300, loss=0.1, adversary=True, reboots=0)
    assert check(outcome, 4)[0] < 30


def test_each_check_can_fail():
    with World(Options(nodes=2, send=2, native=True, **LEAVES)) as world:
        assert story.play(world) and judge(world).failures == []
        first, second = (world.tally.accounts[node].addressed for node in world.nodes)
        first.append((first[0][0] + 86_400, first[0][1]))
        second[0] = second[0][0], b"none"
        assert judge(world).failures == [
            "addressed commands that ran again: 1",
            "addressed commands that ran after their expiry: 1",
            "node 2 ran a command that was not queued for it",
            "node 1 ran its commands out of order",
            "node 2 ran its commands out of order",
            "a command for node 2 is wrongly shown as done",
        ]


def command_a_farm(options, seed):
    """The median wait, and the longest."""
    with World(Options(40, native=True, reboots=0, seed=seed, **LEAVES | options)) as world:
        story.start_together(world, nodes := list(world.nodes))
        world.supply_samples(nodes, 1000)
        assert world.run_until(lambda: world.addressing.can_reach(nodes), 86_400)
        world.addressing.begin(nodes, options["send"])
        assert world.run_until(world.addressing.has_ended, 86_400)
        totals = world.addressing.totals()
        assert list(world.addressing.failures()) == []
    assert totals["addressed_done"] == 40 * options["send"]
    return totals["addressed_seconds_median"], totals["addressed_seconds_max"]


@pytest.mark.long
@pytest.mark.parametrize("radio", FARMS)
def test_the_farms_figures(radio):
    """Nodes that start together report in bunches for hours. One run's median depends on where the
    rounds fall between those, so it is the median of all the runs that is held."""
    options, median_max, worst_max = FARMS[radio]
    medians, worsts = zip(
        *(command_a_farm(options, seed) for seed in range(2001, 2011)), strict=True
    )
    print(medians, worsts)
    assert statistics.median(medians) <= median_max
    assert max(worsts) <= worst_max


@pytest.mark.long
def test_broadcasts_follow_on_a_farm_with_no_airtime_for_answers():
    check(played(nodes=40, reboots=0, readings=2, send=1, **LEAVES | HOURLY), 40)
