"""The figures of whole programs from examples/."""

from importlib import import_module

from motekey.sim.targets import find_target
from motekey.sim.tools import new_folder
from motekey.simulate.firmware import Firmware
from motekey.simulate.options import Options
from motekey.sources import NETWORK_FIRMWARE
from motekey.station.home import TABLE_HEADER

from .record import Figures, Key

_BOOTLOADER_CHIPS = {"cortex-m0plus": "stm32g0", "atmega128": "atmega128"}


def leaf(key: Key) -> Figures:
    """Its RAM is only the static part."""
    firmware = Firmware(find_target(key.target), key.configuration.flags)
    image = firmware.node((NETWORK_FIRMWARE / TABLE_HEADER).read_bytes(), Options(1, leaves=True))
    return {"flash": image.flash_size, "ram": image.static_ram}


def bootloader(key: Key) -> Figures:
    rig = import_module("tests.bootloader")  # by name, since tests have no annotations for mypy
    chip = _BOOTLOADER_CHIPS[key.target]
    figures = {"flash": rig.built(new_folder(), chip, f"PROFILE={key.profile}").flash_size}
    if key.target == "cortex-m0plus":
        boot = rig.boot_cost(key.profile)
        figures |= {"cycles": boot.cycles, "ram": boot.stack}
    return figures
