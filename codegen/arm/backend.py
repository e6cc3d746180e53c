"""Every ARM file."""

from collections.abc import Sequence

from ..curves import Curve
from ..formulas import compiled_for
from ..kernel.inventory import FROM_160_TO_256, Inventory
from ..output import Files
from . import limbs, products, sha256, sha256_narrow
from .convention import assembly_file
from .field import Field
from .field25519 import Field25519
from .isa import ARMV4, ARMV6M, ARMV7EM
from .tuning import Tuning

UNROLLED = Inventory("arm", FROM_160_TO_256, (128, 160, 192, 224, 256))
# Not for Thumb-1, whose products of halfwords take several times the code.
UNROLLED_WIDE = Inventory("arm", ("secp384r1", "secp521r1"), ())


def files(curves: Sequence[Curve], tuning: Tuning) -> Files:
    result = UNROLLED.header() | UNROLLED_WIDE.header("_wide")
    for isa in (ARMV4, ARMV6M, ARMV7EM):
        result |= assembly_file(
            isa, "limbs", "Looped kernels for numbers of any length.", limbs.functions(isa)
        )
        for bits in UNROLLED.product_bits:
            result |= products.file(isa, bits, tuning)
        wide = [] if isa.is_narrow else UNROLLED_WIDE.fused_among(curves)
        for curve in UNROLLED.fused_among(curves) + wide:
            result |= Field(isa, curve, tuning, compiled_for(curve)).file()
        result |= Field25519(isa, tuning).file()
    summary = "SHA-256's compression function."
    result |= assembly_file(ARMV6M, "sha256", summary, sha256_narrow.functions())
    return result | assembly_file(ARMV7EM, "sha256", summary, sha256.functions())
