"""Decides what goes on the air next, within the radio's airtime and duty cycle."""

import math
from collections import deque

from . import parts
from .database import Database
from .ledger import Ledger
from .outbox import Outbox
from .radios import DEBT_MAX
from .statements import Statement

_ANSWERS_MAX = 1024
_BROADCAST_SENDINGS = 2
_TURNAROUND = 0.025  # for a mote to open a frame and seal an answer, and for the serial line

# A frame, the last time at which it may start, and whether one will follow it.
_Answer = tuple[bytes, float, bool]


class Transmitter:
    """Answers go first, those in sessions before any other; then messages, then broadcasts."""

    def __init__(self, database: Database, outbox: Outbox, now: float, time: float) -> None:
        self._database, self._outbox, self._ledger = database, outbox, Ledger(database)
        self._radio = radio = database.radio()
        self._full_airtime, self._full_cost = (
            radio.airtime(radio.payload),
            radio.cost(radio.payload),
        )
        debt = database.value("SELECT debt_paid_at FROM station") - time
        self._paid_at: float = now + min(max(debt, 0), DEBT_MAX)
        self._free_at = self._quiet_until = self._next_beacon = self._next_part = now
        self._answers = [deque[_Answer](maxlen=_ANSWERS_MAX) for _ in range(2)]
        self._announcing: Statement | None = None
        self._parts = deque[bytes]()

    def answer(self, now: float, frame: bytes, *, is_sealed: bool, has_sequel: bool) -> None:
        latest = now + self._radio.answer_time - self._radio.airtime(len(frame))
        self._answers[not is_sealed].append((frame, latest, has_sequel))

    def beacon(self, now: float, frame: bytes) -> None:
        """Solicitations get at most half of the duty cycle, and one beacon serves all who wait."""
        is_waiting = any(frame == waiting for waiting, _, _ in self._answers[True])
        if not is_waiting and max(self._next_beacon, self._affordable_at()) <= now:
            self._next_beacon = now + 2 * self._full_cost
            self.answer(now, frame, is_sealed=False, has_sequel=False)

    def has_no_debt(self, now: float) -> bool:
        return not self._full_cost or self._paid_at <= now

    def end_quiet(self, now: float) -> None:
        """What it was leaving the air free for has come."""
        self._quiet_until = now

    def look_for_statements(self) -> None:
        if not self._parts:
            self._announcing = self._ledger.unannounced()
            if self._announcing:
                once = parts.split(parts.STATEMENT, self._announcing.signed, self._radio.payload)
                self._parts.extend(once * _BROADCAST_SENDINGS)

    def _affordable_at(self, frames: int = 1) -> float:
        """Every frame waits as a full one would, or short ones would take all the airtime."""
        return self._paid_at + min(frames * self._full_cost - DEBT_MAX, 0)

    def _ready_at(self) -> float:
        return max(self._free_at, self._affordable_at())

    def _message_at(self) -> float:
        return max(self._quiet_until, self._outbox.due)

    def _part_at(self) -> float:
        """A broadcast leaves enough of the duty cycle for one answer."""
        if not self._parts:
            return math.inf
        return max(self._quiet_until, self._next_part, self._affordable_at(2))

    @property
    def due(self) -> float:
        wanted = -math.inf if any(self._answers) else min(self._message_at(), self._part_at())
        return max(self._ready_at(), wanted)

    def _timely_answers(self, start: float) -> deque[_Answer] | None:
        """The first queue that has one left, after dropping those for which that is too late."""
        for answers in self._answers:
            while answers and answers[0][1] < start:
                answers.popleft()
            if answers:
                return answers
        return None

    def _next_broadcast_part(self, now: float) -> bytes:
        frame, self._next_part = self._parts.popleft(), now + 3 * self._full_airtime
        if not self._parts and self._announcing:
            self._ledger.mark_announced(self._announcing)
            self.look_for_statements()
        return frame

    def release(self, now: float, time: float) -> list[bytes]:
        """The frames to send now, once the transaction is on disk."""
        frames = []
        while True:
            ready = self._ready_at()
            answers = self._timely_answers(max(now, ready))
            frame: bytes | None
            if ready > now:
                break
            if answers:
                frame, _, has_sequel = answers.popleft()
            elif self._message_at() <= now:
                frame, has_sequel = self._outbox.next_frame(now), True
            elif self._part_at() <= now:
                frame, has_sequel = self._next_broadcast_part(now), False
            else:
                break
            if frame:
                frames.append(frame)
                self._free_at = now + self._radio.airtime(len(frame))
                self._paid_at = max(self._paid_at, now) + self._radio.cost(len(frame))
                if has_sequel:  # the gateway hears nothing while it sends
                    self._quiet_until = self._free_at + self._full_airtime + _TURNAROUND
        if frames and self._full_cost:
            self._database.run("UPDATE station SET debt_paid_at = ?", time + self._paid_at - now)
        return frames

    def postpone(self, seconds: float) -> None:
        """The frames left so much later than they were released."""
        self._free_at += seconds
        self._quiet_until += seconds
        self._paid_at += seconds
