"""Where the C library's sources are: a wheel carries them, and a checkout has them at its root."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
SOURCES = _PACKAGE / "csrc" if (_PACKAGE / "csrc").is_dir() else _PACKAGE.parents[1] / "src"
LEGACY_SOURCES = SOURCES.parent / ("csrc_legacy" if SOURCES.name == "csrc" else "legacy")
RTL_SOURCES = SOURCES.parent / ("verilog" if SOURCES.name == "csrc" else "rtl")
NETWORK_FIRMWARE = SOURCES.parent / ("firmware" if SOURCES.name == "csrc" else "examples/network")
LICENCE = SOURCES.parent / "LICENSE"
