"""What the Python package needs to know about each curve, and about programs."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from .curves import Curve
from .koblitz.curves import KOBLITZ_CURVES, KoblitzCurve
from .output import Files
from .program import Opcode

NOTICE = '"""Written by codegen/: change that, and run `make generate`."""\n'


def single_row(curve: Curve) -> str:
    return f"{NOTICE}\nROW = {_row(curve).strip().rstrip(',')}\n"


def _row(curve: Curve) -> str:
    numbers = ", ".join(map(hex, (curve.p, curve.a % curve.p, curve.b, *curve.g, curve.n)))
    names = f"{curve.name!r}, {curve.aliases!r}"
    return f"    ({names}, {numbers}, {curve.cofactor}, {curve.scale_bits}),\n"


def _binary_row(curve: KoblitzCurve) -> str:
    numbers = ", ".join(map(hex, (curve.modulus, curve.a, 1, *curve.g, curve.n)))
    names = f"{curve.name!r}, {curve.aliases!r}"
    return f"    ({names}, {numbers}, {curve.cofactor}, 0, {curve.workspace_bits}),\n"


def files(curves: Iterable[Curve]) -> Files:
    rows, binary_rows = "".join(map(_row, curves)), "".join(map(_binary_row, KOBLITZ_CURVES))
    text = f"{NOTICE}\nROWS = (\n{rows})\n\nBINARY_ROWS = (\n{binary_rows})\n"
    folder = PurePosixPath("python/motekey/generated")
    opcodes = {opcode.name.lower(): opcode.value for opcode in Opcode}
    return {
        folder / "__init__.py": NOTICE,
        folder / "curves.py": text,
        folder / "opcodes.py": f"{NOTICE}\nOPCODES = {opcodes}\n",
    }
