"""Runs the benchmark for a record, and compares the two."""

import sys
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from motekey.bench.measure import Bench, find_suite
from motekey.sim.targets import find_target
from motekey.switches import configure

from .record import FIELDS, Key, Record

TOLERANCE_PERCENT = 2


def measure(
    keys: Iterable[Key], *, first_input_only: bool, stepped: Collection[Key] = ()
) -> Record:
    """Steps take a second run, so only some operations have theirs timed."""
    record: Record = {}
    for build, group in groupby(sorted(keys), lambda key: key[:3]):
        print(*build, file=sys.stderr)
        (target, profile, name), wanted = build, list(group)
        bench = Bench(find_target(target), configure(profile), times_steps=False)
        suite, operations = find_suite(name, bench.target), [key.operation for key in wanted]
        for row in replace(bench, inputs=1).rows(suite, operations):
            sizes = {"ram": row.ram, "flash": row.flash, "flash_no_hash": row.flash_no_hash}
            record[Key(target, profile, name, row.operation)] = {
                "first_cycles": row.cycles,
                **sizes,
            }
        if not first_input_only:
            bench = replace(bench, times_steps=any(key in stepped for key in wanted))
            for row in bench.rows(suite, operations):
                figures = {field: value for field in FIELDS if (value := getattr(row, field, None))}
                record[Key(target, profile, name, row.operation)] |= figures
    return record


def regressions(recorded: Record, measured: Record) -> Iterator[str]:
    for key, figures in recorded.items():
        for field, now in measured[key].items():
            if 100 * now > (100 + TOLERANCE_PERCENT) * figures[field]:
                yield f"{' '.join(key)}: {field} rose from {figures[field]:,} to {now:,}"
