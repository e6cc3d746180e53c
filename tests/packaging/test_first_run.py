"""`motekey selftest`: its program from reset in simavr and QEMU, sound and with planted faults."""

import csv
import hashlib
import re
import shutil

import pytest
from ecdsa import rfc6979

from motekey.curves import EVERY_CURVE
from motekey.export.selection import Selection
from motekey.selftest.cases import MESSAGE_SIZE, cases_for
from motekey.selftest.model import recorded_model
from motekey.selftest.program import program_files
from motekey.switches import configure, parse_settings
from support import ROOT
from support.arduino import MEGA, UNO, Device
from support.platforms import FIRMWARE
from support.programs import MOTEKEY, attempt, run, sources_in

FLAGS = "-Os -Wall -Wextra -Werror -ffunction-sections -fdata-sections -Wl,--gc-sections"
ROW = re.compile(r"^([\w-]+ \w+) +([\d-]+) +([\d-]+) +([\d-]+) +(\d+)  (.*?) *$", re.MULTILINE)
SOUND, PUBLIC = "right, constant right, constant", "right, public right, public"


def cortex_m(name, machine, placing="--section-start=.vectors=0"):
    compiler = f"arm-none-eabi-gcc -mcpu={name} -mthumb --specs=rdimon.specs"
    linking = [f"-Wl,--undefined=vectors,{placing}", ROOT / "examples/selftest/vectors.c"]
    return [*compiler.split(), *linking], f"qemu-system-arm -M {machine} -icount shift=5"


RISCV_GCC = (
    "riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 --specs=picolibc.specs --oslib=semihost "
    "--crt0=semihost -Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=0x100000 "
    "-Wl,--defsym=__ram=0x80100000,--defsym=__ram_size=0x10000"
)
EMULATED = {
    "cortex-m0": cortex_m("cortex-m0", "microbit", "--section-start=.vectors=0,-Tdata=0x20000000"),
    "cortex-m3": cortex_m("cortex-m3", "mps2-an385"),
    "cortex-m4": cortex_m("cortex-m4", "mps2-an386"),
    "cortex-m7": cortex_m("cortex-m7", "mps2-an500"),
    "cortex-m33": cortex_m(
        "cortex-m33", "mps2-an505", "--section-start=.vectors=0x10000000,-Ttext-segment=0x10008000"
    ),
    "rv32im": (RISCV_GCC.split(), "qemu-system-riscv32 -M virt -bios none -icount shift=0"),
}


def write(folder, target, *options):
    run(MOTEKEY, "selftest", "--target", target, "-o", folder, *options, env={"PATH": ""})
    return folder


def plant_faults(folder):
    steps = folder / "selftest_steps.h"
    text = re.sub(r"\bmk_(ecdh|hmac|public_key)\(", r"faulty_\1(", steps.read_text())
    steps.write_text(text.replace("enum {", '#include "faults.h"\nenum {', 1))
    shutil.copy(FIRMWARE / "selftest_faults.c", folder / "faults.h")


def in_qemu(folder, target):
    compiler, emulator = EMULATED[target]
    run(*compiler, *FLAGS.split(), *sources_in(folder), "-o", folder / "run.elf")
    options = "-nographic -semihosting -nic none -kernel"
    done = attempt(*emulator.split(), *options.split(), folder / "run.elf", input="", timeout=600)
    return done.returncode, done.stdout + done.stderr


def on_an_arduino(folder, board=UNO):
    for name in ("build", "libraries"):
        (folder / name).mkdir(exist_ok=True)
    return "\n".join(Device(board).run_image(board.compile(folder)))


def verdicts(report):
    print(report)
    return {row[0]: " ".join(row[-1].split()) for row in ROW.findall(report)}


def check_sound(report, rows):
    found = verdicts(report)
    assert len(found) == rows
    assert found == {name: PUBLIC if "verify" in name else SOUND for name in found}
    deepest = max(int(row[4]) for row in ROW.findall(report))
    assert f"deepest stack: {deepest} bytes\nselftest: passed" in report


def check_faults(report):
    found = verdicts(report)
    assert found["sha256 hmac"].startswith("right, constant WRONG")
    assert found["secp160r1 keygen"].startswith("right, VARIES")
    assert found["secp160r1 ecdh"] == "WRONG, constant WRONG, constant"
    assert found["secp160r1 sign"] == SOUND
    assert "selftest: FAILED" in report


@pytest.mark.long
@pytest.mark.parametrize("target", EMULATED)
def test_it_passes_in_qemu(target, tmp_path):
    write(tmp_path, target, "--curve=P-256", "--curve=x25519", "--curve=ed25519")
    status, report = in_qemu(tmp_path, target)
    check_sound(report, 12)
    assert status == 0


@pytest.mark.long_if(lambda target: target == "rv32im")
@pytest.mark.parametrize("target", ["cortex-m4", "rv32im"])
def test_planted_faults_are_reported_in_qemu(target, tmp_path):
    plant_faults(write(tmp_path, target, "--curve=secp160r1"))
    status, report = in_qemu(tmp_path, target)
    check_faults(report)
    assert status == 1


@pytest.mark.long
def test_the_sketch_passes_on_an_uno_with_the_cycles_of_the_model(tmp_path):
    write(tmp_path / "Sketch", "uno", "--sketch")
    report = on_an_arduino(tmp_path)
    check_sound(report, 7)
    for name, cycles, model, spread, *_ in ROW.findall(report)[3:6]:
        assert (int(cycles), spread) == (pytest.approx(int(model), rel=0.05), "0"), name


@pytest.mark.long
@pytest.mark.parametrize("target", ["cortex-m4", "mega"])
def test_ml_dsa_passes_under_interrupts_and_within_the_painted_stack(target, tmp_path):
    if target == "mega":
        write(tmp_path / "Sketch", "atmega2560", "--curve=ml-dsa-44", "--sketch")
        report = on_an_arduino(tmp_path, MEGA)
    else:
        report = in_qemu(write(tmp_path, target, "--curve=ml-dsa-44"), target)[1]
    check_sound(report, 4)
    assert 2600 < int(ROW.findall(report)[-1][4]) < 4200


@pytest.mark.long
@pytest.mark.parametrize("timer", ["atmega328p", "avrxt"])
def test_planted_faults_are_reported_on_an_arduino(timer, tmp_path):
    """The sketch for an AVR-Dx differs from the Uno's only in taking its time from micros()."""
    options = "--sketch --curve=secp160r1 --profile=balanced"
    plant_faults(write(tmp_path / "Sketch", timer, *options.split()) / "src")
    report = on_an_arduino(tmp_path)
    if timer == "atmega328p":
        check_faults(report)
    else:
        assert verdicts(report)["secp160r1 ecdh"] == "WRONG, constant"


@pytest.mark.long
def test_without_a_timer_the_answers_of_every_curve_are_right_but_it_does_not_pass(tmp_path):
    write(tmp_path, "host", *(f"--curve={curve.name}" for curve in EVERY_CURVE))
    run("cc", "-std=c99", *FLAGS.split(), *sources_in(tmp_path), "-o", tmp_path / "run")
    done = attempt(tmp_path / "run")
    assert set(verdicts(done.stdout).values()) == {"right, untimed", "right, public"}
    assert done.returncode == 2
    assert "selftest: incomplete" in done.stdout


@pytest.mark.parametrize("curve", EVERY_CURVE, ids=lambda curve: curve.name)
def test_no_timed_signature_discards_a_nonce(curve, monkeypatch):
    candidates = []
    as_number = rfc6979.bits2int
    monkeypatch.setattr(rfc6979, "bits2int", lambda *a: candidates.append(a) or as_number(*a))
    [case] = [case for case in cases_for([curve.name]) if case.operation == "sign"]
    for key, byte in zip(case.keys, case.messages, strict=True):
        digest = hashlib.sha256(bytes([byte]) * MESSAGE_SIZE).digest()
        rfc6979.generate_k(curve.n, int.from_bytes(key, "big"), hashlib.sha256, digest)
    assert len(candidates) == 2 * len(case.keys)  # the digest, and one candidate


@pytest.mark.parametrize(
    ("target", "switches", "core"),
    [
        ("nrf52840", [], "cortex-m4"),
        ("atmega2560", [], "atmega128"),
        ("cortex-m3", [], None),
        ("esp32", [], None),
        ("cortex-m4", ["tables=none"], None),
    ],
)
def test_the_model_is_the_record_of_the_same_code(target, switches, core):
    selection = Selection(target, configure("fast", parse_settings(switches)), ("secp256r1",))
    with (ROOT / "docs/figures.csv").open() as file:
        record = {tuple(row[:4]): row[4] for row in csv.reader(file)}
    assert recorded_model(selection).core == core
    cycles = record[core, "fast", "secp256r1", "ecdh"] if core else 0
    assert f".model_cycles = {cycles}," in program_files(selection)["selftest_cases.c"]


def test_the_timer_compiles_for_the_atmega128s_shared_registers(tmp_path):
    source = write(tmp_path, "atmega128") / "selftest_timer.c"
    run("avr-gcc", "-mmcu=atmega128", *FLAGS.split(), "-c", source, cwd=tmp_path)


def test_a_scheme_that_it_would_not_run_is_refused(tmp_path):
    done = attempt(MOTEKEY, "selftest", "--target=host", "--curve=ml-kem-768", "-o", tmp_path / "a")
    assert (done.returncode, "mk_selftest()" in done.stderr) == (2, True)
    assert not list(tmp_path.iterdir())


def test_a_folder_that_arduino_would_refuse_is_not_written(tmp_path):
    done = attempt(MOTEKEY, "selftest", "--target=uno", "--sketch", "-o", tmp_path / "first run")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert not list(tmp_path.iterdir())
