"""What examples/bootloader starts, and what it refuses."""

import pytest
import unicorn
from bootloader import FIRST as KEY
from bootloader import (
    HARDWARE,
    RUNNING_AT,
    SPARE,
    STRANGER,
    UPDATE_AT,
    Device,
    Verdict,
    built,
    make_image,
)
from platforms import HOSTS
from unicorn import arm_const

from motekey.image import mcuboot, signing
from motekey.sim import avr
from motekey.sim.shim import ffi

OLD, NEW = make_image(version="1.2.300+5", counter=5), make_image(b"new!" * 900, "1.3", 5)
GOOD = Verdict.GOOD


@pytest.fixture
def device():
    device = Device(HOSTS[0].build, OLD)
    assert device.boot() == (GOOD, Verdict.ABSENT)
    return device


def flipped(image, offset):
    return image[:offset] + bytes([image[offset] ^ 1]) + image[offset + 1 :]


def with_unsigned_hardware_id():
    covered = mcuboot.unsigned(b"code", 0x200, mcuboot.Version.parse("9"), 9, {})
    image = signing.signed(covered, KEY.public_key(), KEY.sign(covered))
    extra = b"\x75\0\x10\0" + mcuboot.hardware_ids(HARDWARE, None)[mcuboot.CLASS_ID]
    size = (len(image) - len(covered) + len(extra)).to_bytes(2, "little")
    return covered + b"\7\x69" + size + extra + image[len(covered) + 4 :]


REFUSED = {
    "cut": (NEW[:3000], Verdict.CUT),
    "cut in its signature": (NEW[:-9], Verdict.BAD_SIGNATURE),
    "altered": (flipped(NEW, 999), Verdict.ALTERED),
    "with a raised version": (flipped(NEW, 23), Verdict.ALTERED),
    "too long": (NEW[:12] + b"\xff" * 4 + NEW[16:], Verdict.CUT),
    "encrypted": (NEW[:16] + b"\4" + NEW[17:], Verdict.UNSUPPORTED),
    "of a lower counter": (make_image(version="2", counter=4), Verdict.OLDER),
    "of a lower revision": (make_image(version="1.2.299+9", counter=5), Verdict.OLDER),
    "of a lower build": (make_image(version="1.2.300+4", counter=5), Verdict.OLDER),
    "foreign": (make_image(counter=9, hardware="pump"), Verdict.FOREIGN),
    "with an unsigned id": (with_unsigned_hardware_id(), Verdict.FOREIGN),
    "by a stranger": (make_image(counter=9, key=STRANGER), Verdict.UNKNOWN_KEY),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_image_is_neither_installed_nor_started(device, kind):
    image, verdict = REFUSED[kind]
    assert device.boot(image) == (GOOD, verdict) and device.runs(OLD)
    device.put(RUNNING_AT, image)
    assert device.boot() == (verdict, verdict)


def test_no_change_to_a_header_or_trailer_boots(device):
    for offset in [*range(32), *range(len(NEW) - 190, len(NEW))]:
        running, update = device.boot(flipped(NEW, offset))
        assert running == GOOD
        # The size of the unsigned area may grow into the erased flash after it.
        assert (
            update != GOOD
            or NEW[offset - 3 : offset - 1] == b"\7\x69"
            or NEW[offset - 2 : offset] == b"\7\x69"
        )
        if update == GOOD:
            device.write(b"\xff" * device.flash.size)
            device.put(RUNNING_AT, OLD)


def test_an_update_is_installed_once_and_repairs_a_damaged_copy(device):
    assert device.boot(NEW) == (GOOD, GOOD) and device.runs(NEW)
    assert device.boot() == (GOOD, Verdict.OLDER)
    device.put(RUNNING_AT, flipped(NEW, 999))
    assert device.boot() == (GOOD, GOOD) and device.runs(NEW)


def test_the_spare_key_retires_the_first_whatever_a_thief_has_signed(device):
    stolen = make_image(version="255", counter=0xFFFFFFFF)
    assert device.boot(stolen) == (GOOD, GOOD)
    assert device.boot(rescue := make_image(key=SPARE)) == (GOOD, GOOD) and device.runs(rescue)
    device.put(RUNNING_AT, stolen)
    assert device.boot(stolen) == (Verdict.RETIRED_KEY,) * 2


def test_a_power_cut_at_each_change_neither_bricks_it_nor_lowers_the_floor(device):
    before, ancient = device.read(), make_image(counter=4)
    for changes in range(1, 24):
        device.write(before)
        device.boot(NEW, changes)
        torn = device.read()
        assert device.boot()[0] == GOOD and device.runs(NEW)
        finished = device.read()
        device.write(torn)
        device.put(RUNNING_AT, ancient)
        assert device.boot(b"")[0] == Verdict.OLDER
    assert torn == finished


@pytest.mark.parametrize("page", [0, 0x800])
def test_a_floor_of_a_later_version_stops_it_and_is_kept(device, page):
    device.put(UPDATE_AT, NEW)
    flash, half = device.read(), bytes([2, *range(15)])
    record = half + bytes(byte ^ 0xFF for byte in half)
    flash = flash[:page] + record + flash[page + len(record) :]
    device.write(flash)
    assert device.boot() == (Verdict.UNSUPPORTED,) * 2
    assert device.read() == flash


class Stm32:
    """Unicorn, and a model of the flash controller's lock and page erase."""

    START, REGISTERS = 0x08000000, 0x40022000

    def __init__(self, image):
        self.cpu = cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
        cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M0)
        for start, size in ((self.START, 0x80000), (0x20000000, 0x1000), (0xE000E000, 0x1000)):
            cpu.mem_map(start, size)
        cpu.mem_write(self.START, b"\xff" * 0x80000)
        for address, data in image.segments:
            cpu.mem_write(address, data)
        self.control, self.keys = 1 << 31, []
        cpu.mmio_map(self.REGISTERS, 0x1000, self._read, None, self._write, None)
        cpu.hook_add(
            unicorn.UC_HOOK_MEM_WRITE, self._program, None, self.START, self.START + 0x80000
        )

    def _read(self, cpu, offset, size, _):
        return self.control if offset == 0x14 else 0

    def _write(self, cpu, offset, size, value, _):
        if offset == 0x08:
            self.keys.append(value)
        elif offset == 0x14:
            assert self.keys == [0x45670123, 0xCDEF89AB]
            self.control = value
            if value == 1 << 31:
                self.keys = []
            elif value & 0x10002 == 0x10002:
                cpu.mem_write(self.START + (value >> 3 & 0x3FF) * 2048, b"\xff" * 2048)

    def _program(self, cpu, access, address, size, value, _):
        assert self.control == 1 and size == 4 and cpu.mem_read(address, 4) == b"\xff" * 4

    def word(self, address):
        return int.from_bytes(self.cpu.mem_read(address, 4), "little")

    def reset(self):
        """Runs until a `wfi`."""
        self.cpu.reg_write(arm_const.UC_ARM_REG_SP, self.word(self.START))
        self.cpu.emu_start(self.word(self.START + 4), 0)
        return self.cpu.reg_read(arm_const.UC_ARM_REG_PC), self.word(0x20000000)


def test_an_stm32_installs_and_starts_an_update(tmp_path):
    chip = Stm32(built(tmp_path, "stm32g0"))
    vectors = b"".join(n.to_bytes(4, "little") for n in (0x20000800, 0x08005209))
    update = make_image(vectors + b"\x30\xbf" * 2000)  # wfi
    chip.cpu.mem_write(0x08040000, flipped(update, 999))
    place, verdicts = chip.reset()
    assert place < 0x08004000 and verdicts == Verdict.ALTERED << 8 | Verdict.ABSENT
    chip.cpu.mem_write(0x08040000, update)
    assert chip.reset() == (0x0800520A, 0)
    assert chip.cpu.reg_read(arm_const.UC_ARM_REG_SP) == 0x20000800
    assert chip.word(0xE000ED08) == 0x08005200


def test_an_atmega128_installs_and_starts_an_update(tmp_path):
    image, simavr = built(tmp_path, "atmega128"), avr._simavr()
    chip = ffi.gc(simavr.chip_open(b"atmega128"), simavr.chip_close)
    flash = ffi.buffer(simavr.chip_flash(chip), 0x20000)
    registers = ffi.buffer(simavr.chip_data(chip), 32)
    for address, data in image.segments:
        flash[address : address + len(data)] = data

    def run(start, stop):
        report = ffi.new("run_report *", {"cycle_limit": 10**9, "lowest_stack": 0x1100})
        simavr.chip_run(chip, start, stop, report)
        assert not report.fault
        return report

    def reset(update, destination):
        flash[0x11E00 : 0x11E00 + len(update)] = update
        report = run(0, reporting := image.addresses["eeprom_update_word"])
        verdicts = tuple(registers[22:24])
        run(reporting, destination)
        assert 0x1100 - report.lowest_stack + image.static_ram < 1500
        return verdicts

    assert reset(flipped(NEW, 999), image.addresses["_exit"]) == (Verdict.ABSENT, Verdict.ALTERED)
    assert reset(NEW, 0x4200) == (GOOD, GOOD) and flash[0x4000 : 0x4000 + len(NEW)] == NEW
    assert flash[0x3E00:0x3E06] == b"\1\0\0\0\0\5"
    assert run(4 * 34, 0x4200 + 4 * 34).cycles == 3
