"""The 101-bit curve: Gaubatz et al.'s field, and the smallest b that gives a = -3 a prime order.

Its base point has the smallest x above 1, and the smaller y. At x = 1 the tangent is level, which
the `ecdsa` package doubles wrongly.
"""

from pathlib import PurePosixPath

from . import constants, python_tables
from .curves import Comb, Curve
from .fields import Reduction
from .output import Files, header, source

P101 = Curve(
    name="p101",
    aliases=(),
    table_id=192,
    p=(2**101 + 1) // 3,
    a=-3,
    b=883,
    g=(4, 74723471639877317611526398089),
    n=845100400152152785490578602143,
    reduction=Reduction.SCALED,
    indexed_comb=Comb(teeth=5, count=2),
    scanned_comb=Comb(teeth=5, count=2),
    base_window=5,
)

_INCLUDES = '#include "../p101_choices.h"\n'


def files() -> Files:
    folder = "legacy/p101/generated"
    declarations, curve, generator = constants.apart(P101, _INCLUDES)
    return {
        **header(
            "legacy/motekey/generated/p101_sizes.h",
            "The objects of p101, and its sizes. Include motekey/p101.h instead.",
            declarations,
        ),
        **source(f"{folder}/p101.c", "The constants of p101.", curve),
        **source(f"{folder}/p101_generator.c", "The fixed-base table of p101.", generator),
        PurePosixPath("python/motekey/generated/p101.py"): python_tables.single_row(P101),
    }
