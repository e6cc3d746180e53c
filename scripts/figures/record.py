"""docs/figures.csv: one line for each operation that the manual has a figure of."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from motekey.switches import Configuration, configure, parse_settings

ROOT = Path(__file__).parents[2]
PATH = ROOT / "docs/figures.csv"
# `first_cycles` is the first input's alone, which CI can repeat in an eighth of the time.
OF_BENCH = ("cycles", "step_cycles", "ram", "flash", "flash_no_hash", "flash_accesses")
FIELDS = (*OF_BENCH, "first_cycles", "sleep_cycles", "gates", "power_uw", "max_mhz", "ram_blocks")


class Key(NamedTuple):
    target: str
    profile: str  # with any switches, as in "fast+scan=naf"; of a co-processor, its units or digit
    name: str
    operation: str

    @property
    def configuration(self) -> Configuration:
        profile, *switches = self.profile.split("+")
        return configure(profile, parse_settings(switches))


def profile_of(configuration: Configuration) -> str:
    return "+".join([configuration.profile, *map("=".join, configuration.changes.items())])


Figures = dict[str, float]
Record = dict[Key, Figures]
Lookup = Callable[[Key, str], float]


def _number(text: str) -> float:
    return float(text) if "." in text else int(text)


def read() -> Record:
    with PATH.open(encoding="utf-8", newline="") as file:
        return {
            Key(*(line[name] for name in Key._fields)): {
                field: _number(line[field]) for field in FIELDS if line.get(field)
            }
            for line in csv.DictReader(file)
        }


def write(record: Record) -> None:
    with PATH.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*Key._fields, *FIELDS], lineterminator="\n")
        writer.writeheader()
        writer.writerows(key._asdict() | figures for key, figures in sorted(record.items()))
