"""Turns operations into rows of figures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import mean

from ..curves import Curve, find_curve
from ..errors import CheckFailedError
from ..sim.build import Build, shared_build
from ..sim.chip import Chip
from ..sim.mote import resumable_symbols
from ..sim.target import Target
from ..switches import Configuration, configure
from . import operations, sizes
from .explain import Explanation, explain
from .operations import Operation, Trial

INPUTS = 8
ECIES_PREFIX = "ecies-"
DEFAULT_NAMES = ["secp160r1", "secp256r1"]


@dataclass(frozen=True)
class Row:
    """docs/cli.md defines the fields."""

    target: str
    profile: str
    name: str
    operation: str
    method: str
    cycles: int
    cycles_min: int
    cycles_max: int
    step_cycles: int | None
    ram: int
    flash: int
    flash_no_hash: int
    flash_accesses: int
    switches: dict[str, str] = field(default_factory=dict)
    board: str | None = None
    ms: float | None = None
    energy_mj: float | None = None
    explain: Explanation | None = None


@dataclass(frozen=True)
class Suite:
    """The operations that one name on the command line stands for."""

    name: str
    curve: Curve
    operations: list[Operation]
    in_all: Sequence[str]


def find_suite(name: str, target: Target) -> Suite:
    if name.casefold().startswith(ECIES_PREFIX):
        curve = find_curve(name[len(ECIES_PREFIX) :])
        return Suite(
            ECIES_PREFIX + curve.name,
            curve,
            operations.ecies_operations(curve),
            ("encrypt", "decrypt"),
        )
    curve = find_curve(name)
    timed = operations.curve_operations(curve, has_hybrid=curve.field_bits in target.hybrid_bits)
    return Suite(curve.name, curve, timed, operations.IN_ALL)


@dataclass(frozen=True)
class Bench:
    target: Target
    configuration: Configuration = field(default_factory=configure)
    explains: bool = False
    announce: Callable[[str], None] = lambda _: None

    def _build(self, *flags: str) -> Build:
        return shared_build(self.target, *self.configuration.flags, *flags)

    def _measure(self, suite: Suite, operation: Operation) -> Row:
        build = self._build(*operation.flags)
        operation = operation.for_build(suite.curve, build)
        symbols = list(operation.symbols)
        chip = build.start(symbols)
        assert isinstance(chip, Chip)
        runs = [operation.trial(Trial(chip, suite.curve, seed)) for seed in range(INPUTS)]
        totals = [sum(call.cycles for call in calls) for calls in runs]
        step_cycles = None
        if operation.is_resumable:
            stepper = build.start([*resumable_symbols(symbols[0]), *symbols[1:]])
            trials = (Trial(stepper, suite.curve, seed, resumable=True) for seed in range(INPUTS))
            step_cycles = max(call.cycles for trial in trials for call in operation.trial(trial))
        explanation = None
        if self.explains:
            chip.is_profiling = True
            explanation = explain(chip, operation.trial(Trial(chip, suite.curve, 0)))
        size = sizes.measure(build, symbols)
        return Row(
            *(self.target.name, self.configuration.profile, suite.name, operation.name),
            method=self.target.method,
            cycles=round(mean(totals)),
            cycles_min=min(totals),
            cycles_max=max(totals),
            step_cycles=step_cycles,
            ram=max(call.stack for calls in runs for call in calls)
            + operation.context_size
            + size.static_ram,
            flash=size.flash + operation.table_size,
            flash_no_hash=size.flash_no_hash + operation.table_size,
            flash_accesses=round(
                mean(sum(call.flash_accesses for call in calls) for calls in runs)
            ),
            switches=self.configuration.changes,
            explain=explanation,
        )

    def _all(self, suite: Suite, rows: list[Row]) -> Row:
        """One image with them all: its flash, the worst RAM and step, and their summed time."""
        symbols = [
            s
            for operation in suite.operations
            if operation.name in suite.in_all
            for s in operation.symbols
        ]
        size = sizes.measure(self._build(), symbols)
        parts = [row for row in rows if row.operation in suite.in_all]
        return replace(
            parts[0],
            operation="all",
            cycles=sum(row.cycles for row in parts),
            cycles_min=sum(row.cycles_min for row in parts),
            cycles_max=sum(row.cycles_max for row in parts),
            step_cycles=max(row.step_cycles or 0 for row in parts),
            ram=max(row.ram for row in parts),
            flash=size.flash,
            flash_no_hash=size.flash_no_hash,
            flash_accesses=sum(row.flash_accesses for row in parts),
            explain=None,
        )

    def rows(self, suite: Suite, only: Sequence[str] = ()) -> Iterator[Row]:
        wanted = {*only, *(suite.in_all if "all" in only else ())}
        rows = []
        for operation in suite.operations:
            if only and operation.name not in wanted:
                continue
            self.announce(f"{suite.name} {operation.name}")
            try:
                rows.append(self._measure(suite, operation))
            except CheckFailedError as error:
                raise CheckFailedError(
                    f"{suite.name} {operation.name} on {self.target.name}: {error}"
                ) from error
        yield from (row for row in rows if not only or row.operation in only)
        if not only or "all" in only:
            yield self._all(suite, rows)
