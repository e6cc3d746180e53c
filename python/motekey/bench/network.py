"""What `edhoc-p256` and `link` time."""

from dataclasses import replace
from functools import partial

from .. import native
from ..curves import Curve
from ..sim.build import Build
from ..sim.target import Target
from ..station import p256
from ..station.identity import TABLE_TEETH
from . import handshake
from .handshake import HandshakeTrial
from .measure import Suite
from .operations import Operation


class _Side(Operation):
    def for_build(self, curve: Curve | None, build: Build) -> Operation:
        workspace = build.start(()).call("probe_workspace_size", 256).value
        return replace(
            self, context_size=workspace + handshake.SESSION_SIZE + handshake.MESSAGE_SIZE
        )


def _side(name: str, start: str) -> Operation:
    symbols = start, *handshake.SYMBOLS
    trial = partial(HandshakeTrial.play, is_initiator=name == "initiator")
    return _Side(
        name,
        trial,
        symbols,
        table_size=native.pinned_table_size(p256.CURVE, TABLE_TEETH),
        steps=symbols,
    )


def suite(name: str, target: Target) -> Suite:
    sides = [_side("initiator", "mk_edhoc_initiate"), _side("responder", "mk_edhoc_respond")]
    return Suite(name, None, sides, ("initiator", "responder"), HandshakeTrial, on_host=())
