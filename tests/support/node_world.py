"""Real nodes on firmware/node_board.c, and an air between them that a test controls."""

import heapq
import itertools
import random
import struct
import zlib
from collections import namedtuple
from enum import IntEnum
from functools import cache

from motekey.errors import Status
from motekey.lab.chips.machine import Buffer
from motekey.station.store import nodes
from motekey.station.wire.node_image import Geometry
from support.platforms import HOSTS
from support.station_nodes import Signer

DIALS = (
    *("now_ms", "sleep_ms", "is_listening", "busy_polls", "journal_length", "changes", "cut_at"),
    *("cut_bytes", "overwrites", "slowness", "entropy", "storage_size", "page_size", "payload"),
    *("overhead_us", "byte_us", "duty_permille", "neighbours", "message_size", "is_router"),
    *("is_direct", "suite", "rekey_after", "peer"),
)
DEFAULTS = {"storage_size": 4096, "payload": 29, "neighbours": 4, "message_size": 255}
PAGES, JOURNAL_SIZE = 64, 1024
FUNCTIONS = (
    *("board_size", "board_node_size", "board_start", "board_run", "board_connect", "board_send"),
    *("mk_node_receive", "mk_node_report", "mk_node_cancel_report", "mk_node_refresh"),
    *("mk_node_locate", "board_wake"),
)
IDLE = 0xFFFFFFFF
CONFIRMED, UNCONFIRMED = 1, 2
AIRTIME_MS = 19

Kind = IntEnum(
    "Kind",
    "FRAME CONNECTED CONNECT_FAILED DISCONNECTED MESSAGE SENT SEND_FAILED REPORT_STORED "
    "REPORT_SENT COMMAND REVOCATIONS ADDRESSED_COMMAND",
    start=0,
)
Event = namedtuple("Event", "kind peer number role data")
Sent = namedtuple("Sent", "time sender frame")


@cache
def authority(name="ours"):
    return Signer.generate(random.Random(name).randbytes)


@cache
def identity(node_id, role=2, issuer="ours"):
    return authority(issuer).issue(node_id, role, random_bytes=random.Random(node_id).randbytes)


def statement_parts(statement, payload=29):
    size = payload - 5
    return [
        bytes([0x10 | (at + size >= len(statement))])
        + statement[-3:]
        + bytes([at])
        + statement[at : at + size]
        for at in range(0, len(statement), size)
    ]


class Node:
    def __init__(self, world, who, *, platform=HOSTS[0], in_header=False, start=True, **dials):
        self.world, self.who, self.id = world, who, who.claims.node
        self.header = who.encode() if in_header else None
        self.machine = machine = platform.boot(FUNCTIONS, ["node_board.c"])
        self._board = machine.buffer(bytes(machine.call("board_size").value), aligned=True)
        for name, value in (DEFAULTS | dials).items():
            self[name] = value
        self.memory = machine.buffer(
            machine.call("board_node_size", self._board).value, aligned=True
        )
        table = who.network.pinned_table
        constants = machine.in_flash(table + who.encode())
        self._constants = (
            constants.address,
            len(table),
            in_header and constants.address + len(table),
        )
        self._readings = [machine.buffer(256), machine.buffer(256)]
        geometry = Geometry(self["storage_size"], self["page_size"])
        self.storage = b"\xff" * self["storage_size"] if in_header else who.image(geometry)
        self.events, self.wake, self.status = [], 0, Status.STATE
        if start:
            assert self.reboot() == Status.OK

    def _part(self, offset, size):
        return Buffer(self._board.address + offset, size)

    def __getitem__(self, dial):
        return int.from_bytes(self.machine.read(self._part(4 * DIALS.index(dial), 4)), "little")

    def __setitem__(self, dial, value):
        self.machine.write(self._part(4 * DIALS.index(dial), 4), value.to_bytes(4, "little"))

    @property
    def _storage(self):
        return self._part(4 * (len(DIALS) + PAGES) + JOURNAL_SIZE, self["storage_size"])

    @property
    def storage(self):
        return self.machine.read(self._storage)

    @storage.setter
    def storage(self, data):
        self.machine.write(self._storage, data)

    @property
    def wear(self):
        return struct.unpack(f"<{PAGES}I", self.machine.read(self._part(4 * len(DIALS), 4 * PAGES)))

    def _call(self, function, *arguments):
        """The node's clock may be ahead of the world's by the work that it is doing."""
        ahead = (self["now_ms"] - self.world.now) % 2**32
        if ahead > 1000:
            self["now_ms"] = self.world.now % 2**32
        value = self.machine.call(function, *arguments).value
        self.wake = self.world.now
        self._read_journal()
        return value

    def _read_journal(self):
        journal = self.machine.read(self._part(4 * (len(DIALS) + PAGES), self["journal_length"]))
        self["journal_length"] = 0
        while journal:
            kind, *fields, length = struct.unpack_from("<5I", journal)
            data, journal = journal[20 : 20 + length], journal[20 + length :]
            if kind == Kind.FRAME:
                self.world.transmit(self, data)
            else:
                self.events.append(Event(Kind(kind), *fields, data))

    def _with_bytes(self, function, data, *before):
        with self.machine.scope():
            buffer = self.machine.buffer(data)
            return Status(self._call(function, *before, self.memory, buffer, len(data)))

    def reboot(self, size=None):
        arguments = self._board, self.memory, size or self.memory.size, *self._constants
        self.status = Status(self._call("board_start", *arguments))
        return self.status

    def wake_up(self, times):
        return Status(self._call("board_wake", self._board, self.memory, self.memory.size, times))

    def run(self):
        self.status = Status(self._call("board_run", self._board, self.memory, 40))
        ahead = (self["now_ms"] - self.world.now) % 2**32
        self.wake += ahead + (2**62 if self.is_idle else self["sleep_ms"])

    @property
    def is_idle(self):
        return self["sleep_ms"] == IDLE

    def receive(self, frame):
        return self._with_bytes("mk_node_receive", frame)

    def connect(self, peer):
        self["peer"] = peer
        return Status(self._call("board_connect", self._board, self.memory))

    def send(self, peer, message):
        self["peer"] = peer
        return self._with_bytes("board_send", message, self._board)

    def report(self, reading, delivery=CONFIRMED):
        """A reading that is refused must not overwrite the one that waits."""
        free = self._readings[0]
        self.machine.write(free, reading)
        status = Status(self._call("mk_node_report", self.memory, free, len(reading), delivery))
        if status == Status.OK:
            self._readings.reverse()
        return status

    def cancel_report(self):
        self._call("mk_node_cancel_report", self.memory)

    def refresh(self):
        self._call("mk_node_refresh", self.memory)

    @property
    def place(self):
        """Its id, parent, hops, and whether it has joined."""
        with self.machine.scope():
            place = self.machine.buffer(12, aligned=True)
            self.machine.call("mk_node_locate", place, self.memory)
            return struct.unpack_from("<IIB?", self.machine.read(place))

    def seen(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def commands(self):
        return [(event.number, event.data) for event in self.seen(Kind.COMMAND)]

    @property
    def messages(self):
        return [event.data for event in self.seen(Kind.MESSAGE)]


class World:
    """Whatever has `id`, `wake`, `status`, `run` and `receive` can be in it."""

    def __init__(self, seed=0, *, loss=0.0, mischief=0.0, now=0):
        """`mischief` is the share of frames that come twice, and of those that come late."""
        self.now, self.loss, self.mischief = now, loss, mischief
        self.nodes, self.air = [], []
        self.carries = lambda sender, receiver, frame: True
        self._chance, self._arrivals, self._order = random.Random(seed), [], itertools.count()

    def add(self, who, **options):
        self.nodes.append(Node(self, identity(who) if isinstance(who, int) else who, **options))
        return self.nodes[-1]

    def transmit(self, sender, frame):
        self.air.append(Sent(self.now, sender, frame))
        chance = self._chance
        for receiver in self.nodes:
            if receiver is sender or not self.carries(sender, receiver, frame):
                continue
            for _ in range(1 + (chance.random() < self.mischief)):
                delay = AIRTIME_MS + (chance.random() < self.mischief) * chance.randrange(600)
                if chance.random() >= self.loss:
                    arrival = self.now + delay, next(self._order), receiver, frame
                    heapq.heappush(self._arrivals, arrival)

    def run(self, seconds, until=lambda: False):
        """Says whether `until` came true."""
        end = self.now + round(seconds * 1000)
        while not until():
            running = [node for node in self.nodes if node.status == Status.OK]
            node = min(running, key=lambda node: node.wake, default=None)
            wake = node.wake if node else 2**62
            arrival = self._arrivals[0][0] if self._arrivals else 2**62
            self.now = max(self.now, min(wake, arrival, end))
            if min(wake, arrival) > end:
                return False
            if arrival <= wake:
                _, _, receiver, frame = heapq.heappop(self._arrivals)
                receiver.receive(frame)
            else:
                node.run()
        return True

    def link(self, initiator, responder, seconds=120):
        """One handshake. Says whether it succeeded."""
        ends = Kind.CONNECTED, Kind.CONNECT_FAILED
        known = len(initiator.events)
        assert initiator.connect(responder.id) == Status.OK
        assert self.run(seconds, lambda: any(e.kind in ends for e in initiator.events[known:]))
        return initiator.events[-1].kind == Kind.CONNECTED

    def deliver(self, sender, receiver, message):
        """Says whether it was acknowledged."""
        ends = Kind.SENT, Kind.SEND_FAILED
        known = len(sender.events)
        self.run(1, lambda: sender.send(receiver.id, message) == Status.OK)
        assert self.run(120, lambda: any(e.kind in ends for e in sender.events[known:]))
        return any(event.kind == Kind.SENT for event in sender.events[known:])

    def report(self, node, reading, delivery=CONFIRMED, seconds=600):
        """The event that ends it."""
        ends = Kind.REPORT_STORED, Kind.REPORT_SENT
        known = len(node.events)
        assert node.report(reading, delivery) == Status.OK
        assert self.run(seconds, lambda: any(e.kind in ends for e in node.events[known:]))
        return next(event for event in node.events[known:] if event.kind in ends)

    def announce(self, node, statement, seconds=3):
        """Sends one node a statement, as if to everyone."""
        statuses = [node.receive(part) for part in statement_parts(statement, node["payload"])]
        self.run(seconds)
        return statuses

    def sealed(self, sender=None):
        return [s.frame for s in self.air if s.frame[0] & 0x80 and sender in (None, s.sender)]

    def check_nonces(self):
        """A connection id and a counter may come again only in the very same frame."""
        first = {}
        for _, sender, frame in self.air:
            if frame[0] & 0x80:
                assert first.setdefault((sender.id, frame[1:7]), frame) == frame
        assert first


class Station:
    """The engine of a station_nodes.Rig, as a member of a World."""

    id, status = 0, Status.OK

    def __init__(self, world, rig):
        self.world, self.rig, self.wake = world, rig, 0
        world.nodes.append(self)

    def receive(self, *frames):
        self.rig.now = self.world.now / 1000
        outcome = self.rig.engine.step(frames)
        for frame in outcome.frames:
            self.world.transmit(self, frame)
        self.wake = self.world.now + 1 + round(1000 * min(outcome.sleep, 3600))

    run = receive

    def add_node(self, node_id, role=1, **options):
        who = self.rig.authority.issue(node_id, role, random_bytes=self.rig.chance.randbytes)
        nodes.enrol(self.rig.database, [(who.claims, "", who.signing_public)])
        return self.world.add(who, **options)

    def broadcast(self, command):
        signed = self.rig.ledger.broadcast(self.rig.authority, command).signed
        self.run()
        return signed


def pair(seed=0, *, loss=0.0, mischief=0.0, now=0, **options):
    world = World(seed, now=now)
    first, second = world.add(1, **options), world.add(2, **options)
    assert world.link(first, second)
    world.loss, world.mischief = loss, mischief
    return world, first, second


def _record(tag, body, previous_crc):
    record = bytes([tag, len(body)]) + body + bytes(-(len(body) + 6) % 8)
    return record + zlib.crc32(record, int.from_bytes(previous_crc, "big")).to_bytes(4, "big")


def _banks(storage, page_size, header):
    """Where the first starts, and their size."""
    geometry = Geometry(len(storage), page_size)
    return (0, len(storage) // 2) if header else (geometry.log_start, geometry.bank_size)


def give_floor(node):
    """Saves a new node the visit to the station before its first command."""
    storage, header = node.storage, node.header
    if header:
        storage = _record(0, b"\0\0\0\1", header[-4:]) + storage[16:]
    start, size = _banks(storage, node["page_size"], header)
    end = start + (16 if header else 56)
    record = _record(1, struct.pack(">IHI", 0, size, 0), storage[end - 4 : end])
    node.storage = storage[:end] + record + storage[end + 16 :]
    assert node.reboot() == Status.OK
    return node


def stored_records(storage, page_size=0, header=None):
    """The live records, read as docs/wire.md says. `header` is an identity from a C header."""
    (first, length), banks = _banks(storage, page_size, header), []
    for start in (first, first + length):
        bank, crc, records = storage[start : start + length], (header or storage)[372:376], {}
        while bank:
            size = (bank[1] + 13) // 8 * 8
            crc = zlib.crc32(bank[: size - 4], int.from_bytes(crc, "big")).to_bytes(4, "big")
            if crc != bank[size - 4 : size]:
                break
            records[bank[0]], bank = bank[2 : 2 + bank[1]], bank[size:]
        banks.append(records)
    return max(banks, key=lambda records: records.get(0, b""))


def session_record(node, slot):
    return stored_records(node.storage, node["page_size"])[6 + slot]
