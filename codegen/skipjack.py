"""SKIPJACK's F table, from NIST's "SKIPJACK and KEA Algorithm Specifications", version 2.0."""

from .numbers import array, limbs, rows
from .output import Files, header

F_TABLE = bytes.fromhex(
    """
    a3d70983f848f6f4b321157899b1aff9 e72d4d8ace4cca2e5295d91e4e384428
    0adf02a017f1606812b77ac3e9fa3d53 96846bbaf2639a197caee5f5f7166aa2
    39b67b0fc193811beeb41aead0912fb8 55b9da853f41bfe05a58805f660bd890
    35d5c0a733066569450094566d989b76 97fcb2c2b0fedb20e1ebd6e4dd474a1d
    42ed9e6e493ccd4327d207d4dec76718 89cb301f8dc68faac874dcc95d5c31a4
    7088612c9f0d2b8750825464267d0340 344b1c73d1c4fd3bccfb7fabe63e5ba5
    ad04239c145122f02979717eff8c0ee2 0cefbc72756f37a1ecd38e628b8610e8
    087711be924f24c532369dcff3a6bbac 5e6ca9135725b5e3bda83a0105592a46
    """
)
TABLE_ROWS = [F_TABLE[start : start + 16] for start in range(0, len(F_TABLE), 16)]


def files() -> Files:
    body = rows(limbs(int.from_bytes(row, "little"), 8 * len(row)) for row in TABLE_ROWS)
    return header(
        "legacy/tinysec/generated/f_table.h",
        "SKIPJACK's F table. The first entry of each limb is its lowest byte.",
        array("skipjack_f", body),
    )
