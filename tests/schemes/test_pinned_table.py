"""The pinned table is a stored format: version 1 must stay readable, byte for byte."""

import pytest

from motekey import curves, native
from motekey.errors import Status
from support.helpers import bad_points, key_pair, refused
from support.platforms import HOSTS

pytestmark = pytest.mark.one_curve


CURVES = curves.CURVES
FUNCTIONS = ["mk_ecdsa_verify_pinned_digest", "mk_pinned_table"]
# As docs/api.md gives them: the curve's id, and the power of two that scales its coordinates.
VERSION_1 = {
    "secp128r1": (128, 128),
    "secp128r2": (129, 128),
    "secp160k1": (15, 0),
    "secp160r1": (16, 0),
    "secp160r2": (17, 0),
    "secp192k1": (18, 0),
    "secp192r1": (19, 0),
    "secp224r1": (21, 0),
    "secp256k1": (22, 0),
    "secp256r1": (23, 256),
    "secp384r1": (24, 0),
    "secp521r1": (25, 0),
}


def table_from_the_docs(reference, private_key, teeth):
    curve = reference.curve
    curve_id, scale = VERSION_1[curve.name]
    spacing = -(-curve.order_bits // teeth)
    table = bytes([ord("P"), 1, curve_id, teeth])
    for base in (1, int.from_bytes(private_key, "big")):
        for index in range(2 ** (teeth - 1), 2**teeth):
            multiple = sum((1 if index >> i & 1 else -1) << i * spacing for i in range(teeth))
            point = reference.group.generator * (multiple * base)
            table += b"".join(
                ((c << scale) % reference.p).to_bytes(curve.field_size, "big")
                for c in (point.x(), point.y())
            )
    return table


@pytest.mark.parametrize("teeth", range(2, 9))
def test_the_host_writes_the_documented_bytes(curve, reference, chance, teeth):
    private_key, public_key = key_pair(reference, chance)
    assert native.pinned_table(curve, public_key, teeth) == table_from_the_docs(
        reference, private_key, teeth
    )


def test_every_platform_writes_the_same(mote, curve, reference, chance):
    (private_key, public_key), machine = key_pair(reference, chance), mote.machine
    table = machine.buffer(native.pinned_table_size(curve, 2))
    arguments = mote.curve_symbol, 2, machine.buffer(public_key), len(public_key)
    assert machine.call("mk_pinned_table", table, table.size, *arguments).value == Status.OK
    assert machine.read(table) == table_from_the_docs(reference, private_key, 2)


@pytest.mark.parametrize("teeth", [2, 5, 8])
def test_every_platform_reads_the_documented_bytes(platform, mote, curve, reference, chance, teeth):
    if platform.name == "atmega128" and native.pinned_table_size(curve, teeth) > 32_767:
        teeth -= 1  # avr-gcc allows no larger array
    private_key, digest = key_pair(reference, chance)[0], chance.randbytes(32)
    table = table_from_the_docs(reference, private_key, teeth)
    mote.verify(table, reference.sign(private_key, digest), digest, pinned=True)


def test_damaged_tables(mote, curve, reference, chance):
    (private_key, public_key), digest = key_pair(reference, chance), chance.randbytes(32)
    table, signature = (
        native.pinned_table(curve, public_key, 3),
        reference.sign(private_key, digest),
    )
    changed = [
        table[:i] + bytes([table[i] ^ 1]) + table[i + 1 :] for i in (0, 1, 2, 3, 10, len(table) - 1)
    ]
    erased = [table[:4] + bytes([byte]) * (len(table) - 4) for byte in (0, 0xFF)]
    for bad in (b"", table[:3], table[:-1], table + b"\0", *changed, *erased):
        with refused(Status.PINNED_TABLE):
            mote.verify(bad, signature, digest, pinned=True)


@pytest.mark.parametrize("platform", HOSTS[:1], ids=["host"])
def test_making_refuses_bad_input(mote, curve, reference, chance):
    machine, size = mote.machine, native.pinned_table_size(curve, 2)
    good = key_pair(reference, chance)[1]
    cases = [(point, size, 2, status) for point, status in bad_points(reference, chance)]
    cases += [
        (good, size - 1, 2, Status.BUFFER_TOO_SMALL),
        (good, size, 1, Status.ARGUMENT),
        (good, size, 9, Status.ARGUMENT),
    ]
    for point, size, teeth, status in cases:
        table = machine.buffer(size)
        call = machine.call(
            "mk_pinned_table",
            table,
            size,
            mote.curve_symbol,
            teeth,
            machine.buffer(point),
            len(point),
        )
        assert (call.value, machine.read(table)) == (status, bytes(size))
