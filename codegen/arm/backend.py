"""Every ARM file."""

from collections.abc import Iterable

from ..fields import PrimeField
from ..kernel.inventory import Inventory
from ..output import Files
from . import limbs, products, sha256, sha256_narrow
from .convention import assembly_file
from .field import Field
from .field25519 import Field25519
from .isa import ARMV4, ARMV6M, ARMV7EM
from .tuning import Tuning

UNROLLED = Inventory("arm", ("secp160r1", "secp256r1"), (160, 256))


def files(fields: Iterable[PrimeField], tuning: Tuning) -> Files:
    result, fused = UNROLLED.header(), UNROLLED.fused_among(fields)
    for isa in (ARMV4, ARMV6M, ARMV7EM):
        result |= assembly_file(
            isa, "limbs", "Looped kernels for numbers of any length.", limbs.functions(isa)
        )
        for bits in UNROLLED.product_bits:
            result |= products.file(isa, bits, tuning)
        for field in fused:
            result |= Field(isa, field, tuning).file()
        result |= Field25519(isa, tuning).file()
    summary = "SHA-256's compression function."
    result |= assembly_file(ARMV6M, "sha256", summary, sha256_narrow.functions())
    return result | assembly_file(ARMV7EM, "sha256", summary, sha256.functions())
