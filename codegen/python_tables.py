"""What the Python package needs to know about each curve."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from .curves import Curve
from .output import Files

NOTICE = '"""Written by codegen/: change that, and run `make generate`."""\n'


def single_row(curve: Curve) -> str:
    return f"{NOTICE}\nROW = {_row(curve).strip().rstrip(',')}\n"


def _row(curve: Curve) -> str:
    numbers = ", ".join(map(hex, (curve.p, curve.a % curve.p, curve.b, *curve.g, curve.n)))
    names = f"{curve.name!r}, {curve.aliases!r}"
    return f"    ({names}, {numbers}, {curve.cofactor}, {curve.scale_bits}),\n"


def files(curves: Iterable[Curve]) -> Files:
    rows = "".join(map(_row, curves))
    folder = PurePosixPath("python/motekey/generated")
    return {folder / "__init__.py": NOTICE, folder / "curves.py": f"{NOTICE}\nROWS = (\n{rows})\n"}
