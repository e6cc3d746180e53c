"""The group of RFC 5114, section 2.1."""

from pathlib import PurePosixPath

from . import numbers
from .output import Files, source
from .python_tables import NOTICE

PRIME = int(
    "b10b8f96a080e01dde92de5eae5d54ec52c99fbcfb06a3c69a6a9dca52d23b61"
    "6073e28675a23d189838ef1e2ee652c013ecb4aea906112324975c3cd49b83bf"
    "accbdd7d90c4bd7098488e9c219a73724effd6fae5644738faa31a4ff55bccc0"
    "a151af5f0dc8b4bd45bf37df365c1a65e68cfda76d4da708df1fb2bc2e4a4371",
    16,
)
GENERATOR = int(
    "a4d1cbd5c3fd34126765a442efb99905f8104dd258ac507fd6406cff14266d31"
    "266fea1e5c41564b777e690f5504f213160217b4b01b886a5e91547f9e2749f4"
    "d7fbd7d3b9a92ee1909d0d2263f80a76a6a24c087a091f531dbf0a0169b6a28a"
    "d662a4d18e73afa32d779d5918d08bc8858f4dcef97c2a24855e6eeb22b3b2e5",
    16,
)
ORDER = 0xF518AA8781A8DF278ABA4E7D64B7CB9D49462353


def _member(value: int) -> str:
    parts = numbers.limbs(value, value.bit_length()).split(", ")
    lines = (", ".join(parts[i : i + 2]) for i in range(0, len(parts), 2))
    return "{" + ",\n     ".join(lines) + "}"


def files() -> Files:
    assert pow(GENERATOR, ORDER, PRIME) == 1
    members = numbers.rows(map(_member, (PRIME, GENERATOR, ORDER)))
    table = f"{NOTICE}\nPRIME = {PRIME:#x}\nGENERATOR = {GENERATOR:#x}\nORDER = {ORDER:#x}\n"
    return {PurePosixPath("python/motekey/generated/rfc5114.py"): table} | source(
        "legacy/dh1024/generated/rfc5114.c",
        "The prime, generator and order of RFC 5114, section 2.1.",
        '#include "../constants.h"\n\n'
        "const struct mk_dh1024_constants mk_dh1024_rfc5114 MK_FLASH(dh1024_rfc5114) = "
        f"{{\n{members}}};",
    )
