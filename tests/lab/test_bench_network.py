"""The benchmarks of the handshake, the link and the node's firmware."""

import pytest

from motekey.cores import CORES
from motekey.errors import CheckFailedError
from motekey.lab.bench import link
from motekey.lab.bench.measure import Bench, find_workload
from motekey.lab.chips.targets import CHIPS, find_target
from motekey.lab.network.world import CHIP
from motekey.lab.reference import edhoc as edhoc_model

pytestmark = pytest.mark.xdist_group("simulate")


def rows(name, *only, target="atmega128"):
    chip = find_target(target)
    return {
        row.operation: row for row in Bench(chip, inputs=1).rows(find_workload(name, chip), only)
    }


def test_a_frame():
    found = rows("link")
    assert 5_000 < found["seal"].cycles <= 22_000
    assert found["seal"].cycles < found["open"].cycles


def test_a_wrong_frame_is_no_figure(monkeypatch):
    monkeypatch.setattr(link.LinkTrial, "_frame", lambda *_: bytes(link.FRAME_SIZE))
    for operation in ("seal", "open"):
        with pytest.raises(CheckFailedError, match=f"link {operation}"):
            rows("link", operation)


def test_a_handshake():
    assert 50e6 < rows("edhoc-p256", "responder")["responder"].cycles <= 75e6


def test_wrong_keys_are_no_figure(monkeypatch):
    monkeypatch.setattr(edhoc_model, "export", lambda *_: bytes(32))
    with pytest.raises(CheckFailedError, match="keys differ"):
        rows("edhoc-p256", "initiator")


@pytest.mark.long
@pytest.mark.parametrize("target", ["atmega128", "msp430f1611", "cortex-m4"])
def test_a_channel(target):
    found = rows("channel", target=target)
    assert found["initiator"].cycles == pytest.approx(found["responder"].cycles, rel=0.01)
    assert found["all"].ram > 1_100  # the channel's own memory is counted


@pytest.mark.long
def test_the_firmware():
    found = rows("edhoc-p256")
    assert found["initiator"].cycles <= 75e6
    assert found["initiator"].flash < found["all"].flash <= 88_000
    assert found["initiator"].ram < found["all"].ram <= 3_500
    # The longest poll starts the seed's DRBG, from the seed, a nonce and the peer's key.
    assert found["initiator"].step_cycles < found["all"].step_cycles < 440_000


@pytest.mark.long
@pytest.mark.parametrize(
    "target", [name for name in CHIPS if CORES[name].folder != CORES[CHIP].folder]
)
def test_other_cores(target):
    for name in ("link", "edhoc-p256"):
        assert rows(name, target=target)["all"].cycles > 0
