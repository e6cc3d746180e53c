"""A small network of real nodes and the real station, the mishaps that can befall it, and the
promises of docs/threats.md that must outlast them."""

import random
import shutil
from collections import Counter, defaultdict
from contextlib import closing, suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESCCM

from motekey.errors import Error, Status
from motekey.station import home
from motekey.station.engine import Engine
from motekey.station.protocol.ledger import Ledger
from motekey.station.store import marks, nodes, readings
from motekey.station.store.peers import Peers
from motekey.station.wire.identity import Authority
from motekey.station.wire.radios import PRESETS
from support.node_world import CONFIRMED, UNCONFIRMED, Kind, World
from support.release import ReleasedNode
from support.station_nodes import START

YEAR = 365 * 86_400
SENSOR, ROUTER = 1, 2
LOG_START = 376


class Station:
    """A member of a World. It runs whichever folder it was last started in."""

    id, status = 0, Status.OK

    def __init__(self, world, chance):
        self.world, self.chance, self.clock_error, self.database = world, chance, 0, None
        world.nodes.append(self)

    def date(self):
        return START + self.world.now / 1000 + self.clock_error

    def start(self, folder):
        self.folder, self.database, self.wake = folder, home.open_database(folder), self.world.now
        self.database.skip_syncing()  # only to save time
        self.authority = home.load_authority(self.database, bytes)
        self.engine = Engine(
            self.database,
            self.authority,
            clock=lambda: self.world.now / 1000,
            calendar=self.date,
            random_bytes=self.chance.randbytes,
        )

    def stop(self):
        self.database.close()

    def receive(self, *frames):
        step = self.engine.step(frames)
        for frame in step.frames:
            self.world.transmit(self, frame)
        self.wake = self.world.now + 1 + round(1000 * min(step.sleep, 3600))

    run = receive

    def broadcast(self, command):
        Ledger(self.database, self.date).broadcast(self.authority, command)
        self.wake = self.world.now


class Network:
    """A router in the station's reach with a leaf behind it, and two leaves in reach, of which one
    runs release 0.1.0. Each public method without arguments is one thing that can happen."""

    def __init__(self, seed, folder):
        self.chance, self.scratch = random.Random(seed), folder
        self.world = World(seed, loss=0.05, mischief=0.05)
        self.station = Station(self.world, random.Random(self.chance.random()))
        self.serial = 0
        first = self._new_folder()
        home.create(first, Authority.generate(self.chance.randbytes), PRESETS["cc1000"])
        self.station.start(first)
        self.flashed = {}  # each node's storage as it was provisioned
        self.router = self._provision(ROUTER, is_router=1)
        self.far = self._provision(SENSOR, neighbours=1)
        self.near = self._provision(
            SENSOR, neighbours=0, is_direct=1, in_header=True, entropy=2, page_size=256
        )
        self.old = self._provision(SENSOR, neighbours=0, is_direct=1, platform=ReleasedNode)
        self.new_nodes = [self.router, self.far, self.near]
        self.nodes = [*self.new_nodes, self.old]
        self.world.carries = lambda sender, receiver, _: (
            self.far not in (sender, receiver) or self.router in (sender, receiver)
        )
        self.copies, self.backups, self.spares = [], [], []
        self.waiting, self.acknowledged = {}, set()
        self.forgotten, self.excused, self.has_gone_back = defaultdict(set), defaultdict(set), False
        self.session_keys, self.checked, self.is_rollback_hidden = set(), 0, False
        self.by_header, self.by_ephemeral_key = defaultdict(set), {}

    def _name(self, kind):
        self.serial += 1
        return b"%s%d" % (kind, self.serial)

    def _new_folder(self):
        return self.scratch / self._name(b"station").decode()

    def _add(self, who, **dials):
        return self.world.add(who, **dials)

    def _provision(self, role, **dials):
        who = self.station.authority.issue(
            len(self.flashed) + 1, role, random_bytes=self.chance.randbytes
        )
        nodes.enrol(self.station.database, [(who.claims, "", who.signing_public)], 0)
        node = self._add(who, start=False, **dials)
        self.flashed[node] = node.storage
        assert node.reboot() == Status.OK
        return node

    def _collect(self, node):
        """Notes what the node has been told is stored, and whatever in its log may be a key."""
        if node in self.waiting:
            data, known, counts = self.waiting[node]
            ends = [
                e for e in node.events[known:] if e.kind in (Kind.REPORT_STORED, Kind.REPORT_SENT)
            ]
            if ends:
                del self.waiting[node]
                if counts and ends[0].kind == Kind.REPORT_STORED:
                    self.acknowledged.add(data)
        storage = node.storage
        self.session_keys.update(storage[at : at + 16] for at in range(2, len(storage) - 16, 8))

    def _boot(self, node):
        self._collect(node)
        self.waiting.pop(node, None)
        node["cut_at"] = 0
        if node["entropy"]:
            node["entropy"] = self.chance.randrange(2, 2**32)
        return node.reboot()

    def _report(self, node, delivery):
        self._collect(node)
        data, known = self._name(b"r"), len(node.events)
        if node.status == Status.OK and node.report(data, delivery) == Status.OK:
            self.waiting[node] = data, known, True

    def _change_station(self, folder):
        """What the station before it has acknowledged, or is about to, may be lost with it."""
        self.station.start(folder)
        self.has_gone_back, self.is_rollback_hidden = True, False
        self.acknowledged.clear()
        self.waiting = {node: (*entry[:2], False) for node, entry in self.waiting.items()}

    def pass_time(self):
        self.world.run(self.chance.choice([0.05, 0.5, 5, 30, 120]))
        for node in self.nodes:
            if node.status != Status.OK and node["cut_at"]:
                assert self._boot(node) == Status.OK

    def report(self):
        for node in self.chance.sample(self.nodes, 2):
            self._report(node, self.chance.choice([CONFIRMED, CONFIRMED, UNCONFIRMED]))

    def broadcast(self):
        with suppress(Error):  # a restored station may not know yet which numbers are free
            self.station.broadcast(self._name(b"c"))

    def reboot_node(self):
        self._boot(self.chance.choice(self.nodes))

    def cut_power_in_a_write(self):
        node = self.chance.choice([node for node in self.nodes if node.status == Status.OK])
        node["cut_at"] = node["changes"] + self.chance.randint(1, 12)
        node["cut_bytes"] = self.chance.randrange(9)

    def flip_a_bit(self):
        self._flip_a_bit_of(self.chance.choice(self.new_nodes))

    def _flip_a_bit_of(self, node):
        """In what the node has written. It may refuse to start, and is then flashed again."""
        self._collect(node)
        storage, start = bytearray(node.storage), 0 if node is self.near else LOG_START
        written = [at for at in range(start, len(storage)) if storage[at] != 0xFF]
        if written:
            at = self.chance.choice(self.chance.choice([written, written[-130:]]))
            storage[at] ^= 1 << self.chance.randrange(8)
            node.storage = bytes(storage)
        if self._boot(node) != Status.OK:
            self._reflash(node)

    def _reflash(self, node):
        self._collect(node)
        node.storage = self.flashed[node]
        self.forgotten[node].update(_commands_of(node))
        assert self._boot(node) == Status.OK

    def reflash(self):
        self._reflash(self.chance.choice(self.new_nodes))

    def repeat_old_frames(self):
        """A run of them, in their order, as a slow repeater would."""
        air = self.world.air
        start = self.chance.randrange(self.chance.choice([0, max(0, len(air) - 40)]), len(air) + 1)
        for _, sender, frame in air[start : start + self.chance.choice([1, 4, 30])]:
            for receiver in self.world.nodes:
                if receiver is not sender and receiver.status == Status.OK:
                    receiver.receive(frame)
            self.world.run(0.03)

    def restart_station(self):
        self.station.stop()
        self.station.start(self.station.folder)

    def copy_station(self):
        self.station.stop()
        self.copies.append(shutil.copytree(self.station.folder, self._new_folder()))
        self.station.start(self.station.folder)

    def run_a_copy(self):
        if self.copies:
            self.station.stop()
            self.spares.append(self.station.folder)
            self._change_station(
                shutil.copytree(self.chance.choice(self.copies), self._new_folder())
            )

    def _put_database_back(self):
        self.station.stop()
        older = self.chance.choice(self.copies) / home.DATABASE
        (self.station.folder / home.DATABASE).write_bytes(older.read_bytes())

    def overwrite_database(self):
        if self.copies:
            self._put_database_back()
            self._change_station(self.station.folder)

    def revert_to_a_snapshot(self):
        """Of the whole disk, so that the files' inodes and times agree with the database."""
        if self.copies:
            self._put_database_back()
            with closing(home.open_database(self.station.folder)) as database:
                marks.record(database)
            self._change_station(self.station.folder)
            self.is_rollback_hidden = True

    def back_up(self):
        self.backups.append(self.scratch / self._name(b"backup").decode())
        home.back_up(self.station.database, self.backups[-1])

    def restore(self):
        if self.backups:
            self.station.stop()
            self.spares.append(self.station.folder)
            folder = self._new_folder()
            home.restore(self.chance.choice(self.backups), folder, self.station.date())
            self._change_station(folder)

    def put_an_earlier_station_back(self):
        if self.spares:
            self.station.stop()
            self.spares.insert(0, self.station.folder)
            self._change_station(self.spares.pop())
            self.is_rollback_hidden = True

    def set_clock(self):
        unset = -START - self.world.now / 1000
        self.station.clock_error = self.chance.choice([0, 0, 0, -3600, 3600, 5 * YEAR, unset])

    def _keys_of(self, frame):
        keys = set()
        for key in self.session_keys:
            with suppress(InvalidTag):
                AESCCM(key, 8).decrypt(frame[:7], frame[7:], None)
                keys.add(key)
        return keys or {"unknown"}

    def _check_frame(self, sender, frame):
        if frame[0] & 0x80:
            # Two sessions can share a connection id, so a repeated header is not yet a fault.
            twins = self.by_header[sender.id, frame[:7]]
            if twins and frame not in twins:
                keys = self._keys_of(frame)
                assert not any(keys & self._keys_of(twin) for twin in twins), (
                    f"{sender.id} used the nonce {frame[:7].hex()} twice"
                )
            twins.add(frame)
        elif frame[0] == 0x12 and frame[4] == 0:
            token = self.by_ephemeral_key.setdefault(frame[5:], frame[1:4])
            assert token == frame[1:4], f"{sender.id} used a signed reading's key stream twice"

    def _is_taken_for_new(self, node):
        """The risk that docs/threats.md leaves for a node that is flashed again."""
        database = self.station.database
        is_unaware = self.has_gone_back and not Ledger(database).was_rolled_back()
        return is_unaware and Peers(database).by_node(node.id).session_floor == 0

    def _is_beyond_the_clock(self, node, command):
        """The other such risk: nothing tells the station that the command's number was used."""
        ledger = Ledger(self.station.database, self.station.date)
        floor = Peers(self.station.database).by_node(node.id).session_floor
        is_beyond = floor is not None and max(floor, ledger.clock_floor()) < command.number
        return self.is_rollback_hidden and is_beyond and command.data in self.forgotten[node]

    def check_promises(self):
        for node in self.nodes:
            self._collect(node)
            if self._is_taken_for_new(node):
                self.excused[node] |= self.forgotten[node]
            self.excused[node].update(
                one.data for one in node.seen(Kind.COMMAND) if self._is_beyond_the_clock(node, one)
            )
            runs = Counter(data for data in _commands_of(node) if data not in self.excused[node])
            assert max(runs.values(), default=1) == 1, f"{node.id} ran a command twice: {runs}"
        for _, sender, frame in self.world.air[self.checked :]:
            self._check_frame(sender, frame)
        self.checked = len(self.world.air)
        stored = Counter(reading.data for reading in readings.after(self.station.database))
        assert self.acknowledged <= stored.keys(), "an acknowledged reading is not on disk"
        assert all(stored[data] == 1 for data in self.acknowledged), "a reading is stored twice"

    def _hear_from_all(self):
        for node in self.nodes:
            node.cancel_report()
            self._collect(node)
            self._report(node, CONFIRMED)
        wanted = {self.waiting[node][0] for node in self.nodes}
        for _ in range(200):
            self.world.run(30)
            self.check_promises()
            if wanted <= self.acknowledged:
                return
        raise AssertionError(f"no reading arrives from {[node.id for node in self.waiting]}")

    def check_recovery(self):
        """Keeping the promises by falling silent does not count."""
        self.world.loss = self.world.mischief = self.station.clock_error = 0
        for node in self.nodes:
            assert self._boot(node) == Status.OK
        for _ in range(2):
            self._hear_from_all()
        self.station.broadcast(b"last")
        for _ in range(8):
            self._hear_from_all()
            if not (deaf := [n.id for n in self.nodes if b"last" not in _commands_of(n)]):
                return
        raise AssertionError(f"a new command does not reach {deaf}")


def _commands_of(node):
    return [event.data for event in node.seen(Kind.COMMAND)]
