"""docs/figures.csv: one line for each operation that the manual has a figure of."""

import csv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PATH = ROOT / "docs/figures.csv"
# `first_cycles` is the first input's alone, which CI can repeat in an eighth of the time.
FIELDS = ("cycles", "first_cycles", "step_cycles", "ram", "flash", "flash_no_hash")


class Key(NamedTuple):
    target: str
    profile: str
    name: str
    operation: str


Record = dict[Key, dict[str, int]]


def read() -> Record:
    with PATH.open(encoding="utf-8", newline="") as file:
        return {
            Key(*(line[name] for name in Key._fields)): {
                field: int(line[field]) for field in FIELDS if line[field]
            }
            for line in csv.DictReader(file)
        }


def write(record: Record) -> None:
    with PATH.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*Key._fields, *FIELDS], lineterminator="\n")
        writer.writeheader()
        writer.writerows(key._asdict() | figures for key, figures in sorted(record.items()))
