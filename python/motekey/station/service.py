"""`motekey station run`: the gateway, the outlets and the housekeeping, in one loop."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from . import outlets, readings
from .engine import Engine
from .fields import FieldMap
from .gateway import Gateway
from .ledger import Ledger
from .mqtt import Publisher

_IDLE_TIME = 0.25  # so long may it take to notice what another process has signed
_BUSY_TIME = 0.02
_TIDY_PERIOD, _SUMMARY_PERIOD = 2, 3600
_LINES_AT_ONCE = 256
_DAY = 86_400

_log = logging.getLogger(__name__)


@dataclass
class Service:
    engine: Engine
    gateway: Gateway
    print_lines: Callable[[str], None]
    publisher: Publisher | None = None
    field_map: FieldMap | None = None
    keep_days: float | None = None
    is_stopping: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self._database = self.engine.database
        self._printed = outlets.Bookmark(self._database, "stdout")
        self._bookmarks = [self._printed, *([self.publisher.bookmark] if self.publisher else [])]
        self._tidy_at, self._summary_at = 0.0, self.engine.clock() + _SUMMARY_PERIOD
        self._needs_signing = False

    def step(self) -> float:
        """Gives the seconds that it may wait."""
        sleep = min(self.gateway.step().sleep, _IDLE_TIME)
        if new := readings.after(self._database, self._printed.sequence, _LINES_AT_ONCE):
            self.print_lines("\n".join(outlets.to_json(one, self.field_map) for one in new))
            self._printed.sequence = new[-1].sequence
        if self.publisher:
            self.publisher.step(self.engine.calendar())
            sleep = min(sleep, _BUSY_TIME) if self.publisher.is_busy else sleep
        if (now := self.engine.clock()) >= self._tidy_at:
            self._tidy_at = now + _TIDY_PERIOD
            self._tidy()
        if now >= self._summary_at:
            self._summary_at = now + _SUMMARY_PERIOD
            self._summarise()
        return 0 if len(new) == _LINES_AT_ONCE else sleep

    def _tidy(self) -> None:
        with self._database.transaction():
            for bookmark in self._bookmarks:
                bookmark.save()
            if self.keep_days is not None:
                delivered = min(bookmark.sequence for bookmark in self._bookmarks)
                oldest = self.engine.calendar() - self.keep_days * _DAY
                readings.expire(self._database, oldest, delivered)
        needed, self._needs_signing = self._needs_signing, Ledger(self._database).needs_signing()
        if self._needs_signing and not needed:
            _log.warning(
                "the nodes know more than the restored backup did, and something must be signed "
                "again; give `run` the authority's key and password, or revoke or broadcast"
            )

    def _summarise(self) -> None:
        counts = {verdict.value: count for verdict, count in self.engine.counts.most_common()}
        counts["serial_garbage"] = self.gateway.decoder.garbage
        _log.info("frames: %s", ", ".join(f"{name} {count}" for name, count in counts.items()))

    def run(self) -> None:
        """Until `is_stopping`, or an Error."""
        try:
            while not self.is_stopping:
                self.gateway.wait(self.step())
        finally:
            self.gateway.close()
            if self.publisher:
                self.publisher.close()
        self._tidy()
        self._summarise()
