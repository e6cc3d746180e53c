"""The firmware of examples/network/, built for one network."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..keys.c_header import array
from ..sim import tools
from ..sim.build import shared_build
from ..sim.host import HOST
from ..sim.image import Image
from ..sim.target import Target
from ..sources import NETWORK_FIRMWARE
from ..station.radios import Radio

SUPPORT = Path(__file__).with_name("c")


@dataclass(frozen=True)
class Firmware:
    target: Target
    radio: Radio
    flags: Sequence[str] = ()

    def node(self, station_table: bytes, period: float, *, is_leaf: bool = False) -> Image:
        table = array("station_table", station_table, " MK_FLASH(station_table)")
        return self._link("node.c", table, period, is_leaf)

    def gateway(self) -> Image:
        return self._link("gateway.c", "", 0, False)

    def _link(self, program: str, table: str, period: float, is_leaf: bool) -> Image:
        folder = tools.new_folder() / "network"
        shutil.copytree(NETWORK_FIRMWARE, folder, copy_function=shutil.copyfile)
        folder.chmod(0o700)
        settings = {
            "RADIO_PAYLOAD": self.radio.payload,
            "RADIO_OVERHEAD_US": self.radio.overhead_us,
            "RADIO_BYTE_US": self.radio.byte_us,
            "RADIO_DUTY_PERMILLE": self.radio.duty_permille,
            "READING_PERIOD_MS": round(period * 1000),
            "IS_LEAF": int(is_leaf),
        }
        lines = [f"#define {name} {value}\n" for name, value in settings.items()]
        (folder / "settings.h").write_text("".join(lines), "ascii")
        (folder / "station.h").write_text(table, "ascii")
        sources = [folder / program]
        if self.target.start is HOST.start:
            for header in SUPPORT.glob("*.h"):
                shutil.copyfile(header, folder / header.name)
            with sources[0].open("a", encoding="ascii") as source:
                source.write('#include "native_board.h"\n')
        else:
            sources.append(folder / "board.c")
        return shared_build(self.target, *self.flags).link((), sources, probes=False)
