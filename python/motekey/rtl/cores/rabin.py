"""The Rabin cores."""

import random

from ...errors import CheckFailedError
from ...generated import registers
from ..bus import Bus
from ..design import Design
from ..measure import Operation, Suite, Variant

BITS = 512
MODULUS = random.Random("rabin").getrandbits(BITS) | 1 << BITS - 1 | 1


def encrypting(width: int = BITS) -> Design:
    return Design("rabin", "mk_rabin_top", {"WIDTH": width})


ENCRYPTING = Variant(
    Design("rabin", "mk_rabin_top", {"WIDTH": BITS, "MODULUS": MODULUS}, is_bare=True), encrypting()
)
LINTED = (ENCRYPTING.bare, ENCRYPTING.whole)


def square(bus: Bus, value: int, modulus: int) -> int:
    size = bus.design.parameters["WIDTH"] // 8
    if "MODULUS" not in bus.design.parameters:
        bus.load_number(registers.RABIN_MODULUS, modulus, size)
    bus.load_number(registers.RABIN_VALUE, value, size)
    bus.run(registers.RABIN_DO_SQUARE)
    return bus.unload_number(registers.RABIN_RESULT, size)


def _encrypt(bus: Bus, chance: random.Random) -> None:
    value = chance.randrange(MODULUS)
    if square(bus, value, MODULUS) != pow(value, 2, MODULUS):
        raise CheckFailedError("its result differs from the independent one")


def suite(name: str, profile: str) -> Suite:
    return Suite(name, profile, [Operation("encrypt", ENCRYPTING, _encrypt)])
