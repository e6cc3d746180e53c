"""The station on a pseudo-terminal."""

import os
import select
import tty

from station_nodes import TAKEN, Rig

from motekey.station import framing
from motekey.station.gateway import Gateway


class Line:
    """The gateway mote's end. `path` leads to the station's, as a name in /dev/serial does."""

    def __init__(self, path):
        self.end, self.other = os.openpty()
        tty.setraw(self.other)
        self.path, self.decoder = path, framing.Decoder()
        path.symlink_to(os.ttyname(self.other))

    def write(self, data):
        os.write(self.end, data)

    def read(self, seconds):
        """The first frames to come."""
        while select.select([self.end], [], [], seconds)[0]:
            if frames := self.decoder.feed(os.read(self.end, 4096)):
                return frames
        return []

    def unplug(self):
        self.path.unlink()
        os.close(self.end), os.close(self.other)


def test_garbage_is_skipped_and_a_lost_port_is_found_again(tmp_path, chance):
    rig, port = Rig.create(tmp_path), tmp_path / "port"
    gateway = Gateway(rig.engine, str(port))
    assert not gateway.is_connected

    def air(frame):
        rig.now += 1
        gateway.step()
        line.write(chance.randbytes(50).replace(b"\xc0", b"?") + framing.encode(frame))
        while not gateway.step().judged:
            gateway.wait(1)
        return line.read(10)

    node, line = rig.node(7), Line(port)
    node.air = air
    assert node.join().report(b"one")[0] == TAKEN
    line.unplug()
    assert not gateway.step().frames
    assert not gateway.is_connected
    line = Line(port)
    assert node.report(b"two")[0] == TAKEN
    line.unplug()
    assert [data for *_, data in rig.stored()] == [b"one", b"two"]
    assert gateway.decoder.garbage == rig.engine.counts.total() == 8
