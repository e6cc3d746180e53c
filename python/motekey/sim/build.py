"""Compiling the library for a target, and linking firmware from it."""

import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from ..curves import CURVES
from ..errors import Error, OutOfRoomError
from ..sources import LEGACY_SOURCES, SOURCES
from . import tools
from .image import Image
from .machine import Machine
from .target import Target

_COMMON_FLAGS = ("-ffunction-sections", "-fdata-sections")
_SUPPORT = ("probe.c", "field_probe.c", "multiply_vartime.c")
_PROBES = ("probe_limb_size", "probe_workspace_size", "probe_workspace_25519", "probe_play_tape")


@cache
def _object_folder() -> Path:
    """Objects are named by a digest of all that went into them. Most files depend on no switch, so
    builds share them. The tests name a folder, to share them between processes too."""
    named = os.environ.get("MOTEKEY_TEST_OBJECTS")
    return Path(named) if named else tools.new_folder()


def _curve_of(source: Path) -> str | None:
    if source.is_relative_to(LEGACY_SOURCES):  # a folder for each scheme, or for what some share
        folder = source.relative_to(LEGACY_SOURCES).parts[0]
        return None if folder == "bignum" else folder
    if "25519" in f"{source.parent.name}/{source.name}":
        return "25519"
    if source.parent.name == "net":  # as with a curve: only for firmware that includes from it
        return "net/"
    return next((curve.name for curve in CURVES if source.stem.startswith(curve.name)), None)


class Build:
    """The library under one set of flags. A curve's files are compiled when first needed."""

    def __init__(self, target: Target, flags: Sequence[str] = (), sources: Path = SOURCES) -> None:
        self.target = target
        self._sources = sources
        self._folder = tools.new_folder()
        compiler = tools.find_program(target.compilers, target.package)
        self._command = [compiler, *target.flags, target.optimization, *_COMMON_FLAGS, *flags]
        self._suffix, self._configured_names = self._read_configured_names()
        paths = [*sources.rglob("*"), *(LEGACY_SOURCES.rglob("*") if sources == SOURCES else ())]
        self._files = sorted(path for path in paths if path.suffix in (".c", ".S"))
        self._compiled: dict[Path, Path] = {}
        support = (tools.SUPPORT / name for name in (*_SUPPORT, *target.runtime))
        self._support = [self._compile(source) for source in support]

    def _read_configured_names(self) -> tuple[str, dict[str, str]]:
        """The configuration's name, and the symbols that carry it (src/motekey/config_name.h)."""
        source = self._folder / "names.c"
        source.write_text('#include "motekey.h"\nMK_CONFIGURED(SUFFIX_as_)\n', "ascii")
        options = [f"-I{self._sources}", "-DMK_ALLOW_LEGACY", "-E", "-dD"]
        tools.run([*self._command, *options, source, "-o", source.with_suffix(".i")])
        text = source.with_suffix(".i").read_text("utf-8")
        suffix = text.split()[-1].removeprefix("SUFFIX")
        names = re.findall(r"#define (\w+) MK_CONFIGURED", text)
        return suffix, {name: name + suffix for name in names}

    def objects_for(self, text: str) -> dict[Path, Path]:
        """By source, the objects that all curves share, and those of each that the text names."""
        files = [file for file in self._files if (_curve_of(file) or "") in text]
        missing = [file for file in files if file not in self._compiled]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self._compiled.update(zip(missing, pool.map(self._compile, missing), strict=True))
        return {file: self._compiled[file] for file in files}

    @property
    def objects(self) -> dict[Path, Path]:
        return self.objects_for(" ".join(["25519", "net/", *(curve.name for curve in CURVES)]))

    def _compile(self, source: Path) -> Path:
        command = [*self._command, *(["-std=c99"] if source.suffix == ".c" else [])]
        command += [f"-I{self._sources}", f"-I{LEGACY_SOURCES}"]
        remedy = f"Is all of {self.target.package} installed?"
        options = [option for option in command if not option.startswith(("-D", "-U"))]
        text = f"{options} {source}\n" + tools.run([*command, "-E", "-P", source], remedy)
        # Headers declare the symbols that carry the name to many files that do not use them.
        exact, nameless = (
            _object_folder() / f"{source.stem}_{hashlib.sha256(v.encode()).hexdigest()[:32]}.o"
            for v in (text, text.replace(self._suffix, "@"))
        )
        if known := next(filter(Path.exists, (exact, nameless)), None):
            return known
        draft = exact.with_suffix(f".{os.urandom(8).hex()}")
        tools.run([*command, "-c", source, "-o", draft], remedy)
        return draft.replace(exact if self._suffix.encode() in draft.read_bytes() else nameless)

    def link(
        self,
        symbols: Iterable[str] = (),
        extra_sources: Iterable[Path] = (),
        *,
        probes: bool = True,
    ) -> Image:
        """Firmware with these symbols, whatever they need, and nothing else of the library."""
        output = tools.new_folder() / "firmware.elf"
        symbols = [self._configured_names.get(name, name) for name in symbols]
        extra_sources = list(extra_sources)
        named = " ".join([*symbols, *(source.read_text("utf-8") for source in extra_sources)])
        extras = [self._compile(source) for source in extra_sources]
        kept = [f"--undefined={name}" for name in (*(_PROBES if probes else ()), *symbols)]
        options = ["--gc-sections", *kept]
        if self.target.linkers:
            command = [tools.find_program(self.target.linkers, self.target.package), *options]
        else:
            command = [*self._command, *(f"-Wl,{option}" for option in options)]
        objects = [*self._support, *self.objects_for(named).values(), *extras]
        try:
            tools.run([*command, *objects, *self.target.link_flags, "-o", output])
        except Error as error:
            if "not fit" in str(error):
                raise OutOfRoomError(f"the firmware is too large for {self.target.name}") from error
            raise
        return Image(output, self._configured_names)

    def start(self, symbols: Iterable[str], extra_sources: Iterable[Path] = ()) -> Machine:
        return self.target.start(self.link(symbols, extra_sources))


@cache
def shared_build(target: Target, *flags: str) -> Build:
    return Build(target, flags)
