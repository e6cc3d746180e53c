"""Prints the table of docs/micro-ecc.md: P-256 through uECC.h on a simulated Arduino Uno."""

import random
from collections.abc import Iterator
from statistics import mean

from motekey.curves import find_curve
from motekey.reference import Reference
from motekey.sim.build import Build, shared_build
from motekey.sim.targets import CHIPS
from motekey.sim.tools import new_folder

UNO, CYCLES_PER_MS, INPUTS = CHIPS["atmega328p"], 16_000, 8
PROGRAM = """
#include <string.h>
#include <uECC.h>
static const uint8_t *entropy;
static int rng(uint8_t *out, unsigned size) { memcpy(out, entropy, size); return 1; }
#define CURVE uECC_secp256r1()
#define CALL(name) int name(uint8_t *out, uint8_t *a, uint8_t *b, uint8_t *c)
CALL(make_key) { entropy = b; uECC_set_rng(rng); return uECC_make_key(out, a, CURVE); }
CALL(shared_secret) { return uECC_shared_secret(a, b, out, CURVE); }
CALL(sign) { entropy = c; uECC_set_rng(rng); return uECC_sign(a, b, 32, out, CURVE); }
CALL(verify) { return uECC_verify(a, b, 32, c, CURVE); }
"""
CALLS = ["make_key", "shared_secret", "sign", "verify"]


def _trial(name: str, seed: int) -> tuple[list[bytes], bytes]:
    """Three inputs, and the output by the `ecdsa` package."""
    reference, chance = Reference(find_curve("P-256")), random.Random(seed)
    key, other, digest = (chance.randbytes(32) for _ in range(3))
    point = reference.public_key(key)
    return {
        "make_key": ([other, key, b""], point[1:]),
        "shared_secret": ([point[1:], other, b""], reference.ecdh(other, point)),
        "sign": ([key, digest, other], reference.sign(key, digest, extra=other)),
        "verify": ([point[1:], digest, reference.sign(key, digest)], b""),
    }[name]


def _rows(build: Build) -> Iterator[tuple[str, int, int, float | None]]:
    source = new_folder() / "program.c"
    source.write_text(PROGRAM, "ascii")
    empty, deepest = build.link(probes=False), 0
    for name in CALLS:
        image = build.link([name], [source], probes=False)
        calls = []
        for seed in range(INPUTS):
            (inputs, expected), chip = _trial(name, seed), UNO.start(image)
            output = chip.buffer(len(expected))
            calls.append(chip.call(name, output, *map(chip.buffer, inputs)))
            if (calls[-1].value, chip.read(output)) != (1, expected):
                raise SystemExit(f"uECC_{name} gave a wrong result")
        stack = max(call.stack for call in calls)
        deepest = max(deepest, stack)
        cycles = mean(call.cycles for call in calls)
        yield (
            f"`uECC_{name}`",
            image.flash_size - empty.flash_size,
            stack + image.static_ram,
            cycles,
        )
    image = build.link(CALLS, [source], probes=False)
    yield "All four", image.flash_size - empty.flash_size, deepest + image.static_ram, None


if __name__ == "__main__":
    for profile in ("balanced", "small"):
        for call, flash, ram, cycles in _rows(
            shared_build(UNO, f"-DMK_PROFILE=MK_PROFILE_{profile.upper()}")
        ):
            time = f"{cycles / 1e6:.1f}M | {cycles / CYCLES_PER_MS:,.0f}" if cycles else "|"
            print(f"| {profile} | {call} | {flash:,} | {ram:,} | {time} |")
