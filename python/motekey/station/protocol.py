"""What the station does with each frame. It runs inside the engine's transaction."""

from collections.abc import Hashable
from typing import NamedTuple

from . import handshakes, parts, readings, sealed, statements
from .database import Database
from .identity import Authority
from .ledger import Ledger
from .outbox import Outbox
from .p256 import RandomBytes
from .peers import Peer, Peers
from .radios import PAYLOAD_MAX
from .recent import Recent
from .sealed import ASKS, FIRST, LAST, WHOLE, Type
from .signed_readings import SignedReadings
from .transmitter import Transmitter
from .verdicts import Judged, Verdict

REASSEMBLIES_MAX = 8192
_MESSAGE_MAX = 512
_SOLICITATION, _BEACON = 0x01, 0x02
_SOLICITATION_SIZE = 6
_SIZES_MIN: dict[int, int] = {
    Type.STATUS: sealed.STATUS_SIZE,
    Type.READING: sealed.NUMBER_SIZE,
    Type.UP: 2,
}


class _Route(NamedTuple):
    """The way back to the origin of an inner frame."""

    connection: int  # of the router in reach
    path: bytes


class Protocol:
    def __init__(
        self,
        database: Database,
        authority: Authority | None,
        random_bytes: RandomBytes,
        now: float,
        time: float,
    ) -> None:
        self._database, self._authority, self._now, self._time = database, authority, now, time
        self._network, self._radio = database.network(), database.radio()
        self._peers, self._ledger = Peers(database), Ledger(database)
        self._outbox = Outbox(self._radio, self._peers, random_bytes)
        self._signed = SignedReadings(database, self._network, self._peers)
        self._reassemblies = Recent[tuple[int, bytes]](REASSEMBLIES_MAX, self._radio.patience)
        self._judged: list[Judged] = []
        self._counters = 0, 0
        self.handshakes = handshakes.Handshakes(database, self._network, self._peers, random_bytes)
        self.transmitter = Transmitter(database, self._outbox, now, time)
        self.review_statements()

    def review_statements(self) -> None:
        if self._authority:
            self._ledger.sign_outdated(self._authority)
        self._counters = self._ledger.counters()
        self.transmitter.look_for_statements()

    def run(self, frames: list[bytes], now: float, time: float) -> tuple[list[bytes], list[Judged]]:
        self._now, self._time, self._judged = now, time, []
        self.handshakes.advance(now, time)
        self._signed.advance(now, time)
        self._reassemblies.advance(now)
        for frame in frames:
            self._judge(frame, None)
        outgoing = self.transmitter.release(now, time)
        self._peers.save()
        return outgoing, self._judged

    def _judge(self, frame: bytes, route: _Route | None) -> None:
        verdict = self._dispatch(frame, route)
        self._judged.append(Judged(frame, verdict))
        if verdict == Verdict.ACCEPTED:
            self.transmitter.end_quiet(self._now)

    def _dispatch(self, frame: bytes, route: _Route | None) -> Verdict:
        if not frame:
            return Verdict.MALFORMED
        if frame[0] & sealed.SEALED:
            return self._receive_sealed(frame, route)
        if frame[0] in handshakes.FIRST_BYTES:
            room = PAYLOAD_MAX if route else self._radio.payload
            verdict, answer = self.handshakes.receive(frame, room)
            if answer and route:
                self._send_down(route, answer[: handshakes.HEADER_SIZE], answer)
            elif answer:
                self.transmitter.answer(self._now, answer, is_sealed=False, has_sequel=True)
            return verdict
        if frame[0] & ~parts.LAST == parts.SIGNED_READING:
            return self._signed.receive(frame)
        if frame[0] == _SOLICITATION and not route and len(frame) >= _SOLICITATION_SIZE:
            network = self._network.id.to_bytes(4, "big")
            if frame[1:5] == network:
                self.transmitter.beacon(self._now, bytes([_BEACON]) + network + bytes(4))
                return Verdict.PENDING
        return Verdict.NOT_FOR_US

    def _send_down(self, route: _Route, topic: Hashable, frame: bytes) -> None:
        text = frame + route.path + bytes([len(route.path)])
        self._outbox.add(self._now, route.connection, topic, Type.DOWN, text)

    def _answer(
        self, peer: Peer, route: _Route | None, asked: bytes, type: Type, rest: bytes = b""
    ) -> None:
        is_last = bool(asked[0] & LAST)
        if type == Type.TAKEN and is_last:
            rest = b"\0" + b"".join(counter.to_bytes(4, "big") for counter in self._counters)
        frame = peer.seal(WHOLE | type, asked[4 : sealed.HEADER_SIZE] + rest)
        if frame and route:
            self._send_down(route, (peer.node, asked[0]), frame)
        elif frame:
            has_sequel = type != Type.TAKEN or not is_last
            self.transmitter.answer(self._now, frame, is_sealed=True, has_sequel=has_sequel)

    def _receive_sealed(self, frame: bytes, route: _Route | None) -> Verdict:
        if len(frame) < sealed.OVERHEAD:
            return Verdict.MALFORMED
        peer = self._peers.by_connection(sealed.connection_of(frame))
        if peer is None:
            return Verdict.NOT_FOR_US
        if (text := peer.unseal(frame)) is None:
            return Verdict.FORGED
        is_answer = frame[0] & sealed.TYPE_MASK < Type.STATUS
        if (is_answer or route) and frame[0] & WHOLE != WHOLE:
            return Verdict.MALFORMED
        receive = self._receive_answer if is_answer else self._receive_fragment
        return receive(peer, route, frame, text)

    def _take(self, peer: Peer, frame: bytes) -> None:
        peer.take(sealed.counter_of(frame))
        peer.last_seen = self._time

    def _receive_answer(
        self, peer: Peer, route: _Route | None, frame: bytes, text: bytes
    ) -> Verdict:
        if len(text) < sealed.ECHO_SIZE:
            return Verdict.MALFORMED
        if not peer.is_new(sealed.counter_of(frame)):
            return Verdict.REPLAY
        self._take(peer, frame)
        type, echo = frame[0] & sealed.TYPE_MASK, int.from_bytes(text[: sealed.ECHO_SIZE], "big")
        if type == Type.TAKEN and len(text) >= sealed.ECHO_SIZE + sealed.STATUS_SIZE:
            peer.command, peer.revocations = _counters_in(text[sealed.ECHO_SIZE :])
        if frame[0] & ASKS:
            self._answer(peer, route, frame, Type.TAKEN)
        self._outbox.take_answer(self._now, sealed.connection_of(frame), type, echo)
        return Verdict.ACCEPTED

    def _receive_fragment(
        self, peer: Peer, route: _Route | None, frame: bytes, text: bytes
    ) -> Verdict:
        connection, counter = sealed.connection_of(frame), sealed.counter_of(frame)
        type, asks = frame[0] & sealed.TYPE_MASK, bool(frame[0] & ASKS)
        if counter == peer.newest_message and asks and peer.may_answer(counter):
            self._answer(peer, route, frame, Type.TAKEN)
            return Verdict.REPEAT
        if counter <= peer.newest_message or not peer.is_new(counter):
            return Verdict.REPLAY
        may_answer = peer.may_answer(counter)
        if not frame[0] & FIRST:
            begun_type, begun = self._reassemblies.get(connection) or (None, b"")
            if begun_type != type:
                if may_answer:
                    self._answer(peer, route, frame, Type.AGAIN)
                return Verdict.OUT_OF_TURN
            text = begun + text
        is_last = bool(frame[0] & LAST)
        if len(text) > _MESSAGE_MAX or (is_last and len(text) < _SIZES_MIN.get(type, 0)):
            return Verdict.MALFORMED

        if is_last and type == Type.READING:
            number, data = int.from_bytes(text[:4], "big"), text[sealed.NUMBER_SIZE :]
            if not readings.store(self._database, peer, number, data, self._time, is_signed=False):
                if may_answer:
                    highest = peer.reading_number.to_bytes(sealed.NUMBER_SIZE, "big")
                    self._answer(peer, route, frame, Type.RENUMBER, highest)
                return Verdict.USED_NUMBER
            # Telling every node that it is behind would leave no airtime for what it lacks.
            is_behind = (peer.command, peer.revocations) != self._counters
            asks = asks or (is_behind and self.transmitter.has_no_debt(self._now))
        self._take(peer, frame)
        peer.newest_message = counter
        if asks:
            self._answer(peer, route, frame, Type.TAKEN)
        if not is_last:
            self._reassemblies.put(connection, (type, text))
            return Verdict.ACCEPTED
        self._reassemblies.drop(connection)
        if type == Type.STATUS:
            self._receive_status(peer, route, text)
        elif type == Type.STATEMENT:
            self._receive_statement(text)
        elif type == Type.UP and not route:
            self._receive_up(connection, text)
        return Verdict.ACCEPTED

    def _receive_status(self, peer: Peer, route: _Route | None, text: bytes) -> None:
        peer.command, peer.revocations = counters = _counters_in(text)
        if not (statement := self._ledger.next_for(*counters)) or peer.connection is None:
            return
        if not route:
            self._outbox.offer_statement(self._now, peer.connection, statement.signed)
        elif frame := peer.seal(WHOLE | Type.STATEMENT, statement.signed):
            self._send_down(route, (peer.node, Type.STATEMENT), frame)

    def _receive_statement(self, text: bytes) -> None:
        statement = statements.verify(self._network.authority_public, self._network.id, text)
        if statement is None:
            self._judged.append(Judged(text, Verdict.FORGED))
            return
        self._peers.save()  # a merge may end any session
        self._ledger.merge(statement)
        self.review_statements()

    def _receive_up(self, connection: int, text: bytes) -> None:
        path_start = len(text) - 1 - text[-1]
        if text[-1] > sealed.PATH_MAX or not 0 < path_start <= PAYLOAD_MAX:
            self._judged.append(Judged(text, Verdict.MALFORMED))
        else:
            self._judge(text[:path_start], _Route(connection, text[path_start:-1]))


def _counters_in(status: bytes) -> tuple[int, int]:
    return int.from_bytes(status[1:5], "big"), int.from_bytes(status[5:9], "big")
