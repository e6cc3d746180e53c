"""What an image gains in flash and static RAM by using the library."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..sim.build import Build
from ..sim.image import Image


@dataclass(frozen=True)
class Sizes:
    flash: int
    flash_no_hash: int
    static_ram: int


def _is_hashing(source: Path) -> bool:
    """Hashes, HMAC and nonce derivation, which micro-ecc leaves to its caller."""
    return source.parent.name == "sym" or source.stem.startswith(
        ("sha256_", "sha512_", "ecdsa_nonce")
    )


@cache
def _baseline(build: Build) -> tuple[Image, set[str], set[str]]:
    """Firmware with none of the library, and the hashing code's files and global symbols."""
    hashing = {
        source: built for source, built in build.objects_for("").items() if _is_hashing(source)
    }
    names = {name for built in hashing.values() for name in Image(built).addresses}
    return build.link(probes=False), {source.name for source in hashing}, names


def measure(build: Build, symbols: list[str]) -> Sizes:
    empty, files, names = _baseline(build)
    image = build.link(symbols, probes=False)
    hashing = sum(
        s.size
        for s in image.symbols
        if (s.file in files if s.file is not None else s.name in names)
    )
    flash = image.flash_size - empty.flash_size
    return Sizes(flash, flash - hashing, image.static_ram - empty.static_ram)
