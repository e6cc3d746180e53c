"""The rules of start, step and finish."""

import hashlib

import pytest

from motekey import native
from motekey.errors import Status
from motekey.lab.chips.caller import FINISH, CurveCaller
from support.helpers import compress, key_pair, random_key, refused
from support.platforms import LONGEST_STEP, chip, symbols_for

FUNCTIONS = [
    "mk_ecdh",
    "mk_keygen",
    "mk_public_key",
    "mk_abort",
    "mk_CURVE_generator",
    "mk_drbg_init",
    "mk_drbg_fill",
]
FUNCTIONS += ["test_fill_with_zeros"]
FIRMWARE = ["stuck_source.c"]


@pytest.fixture
def started(mote, reference, chance):
    machine = mote.machine
    private_key, public_key = map(machine.buffer, key_pair(reference, chance))
    work = machine.buffer(bytes(mote.workspace_size), aligned=True)
    arguments = mote.curve_symbol, private_key, private_key.size, public_key, public_key.size
    assert machine.call("mk_ecdh_start", work, work.size, *arguments).value == Status.OK
    return work


def test_finishing_early_fails_and_wipes(mote, started):
    machine, secret = mote.machine, mote.machine.buffer(32)
    assert machine.call("mk_step", started).value == Status.PENDING
    assert machine.call("mk_ecdh_finish", secret, 32, started).value == Status.STATE
    assert not any(machine.read(secret) + machine.read(started))
    assert machine.call("mk_step", started).value == Status.STATE


def test_the_wrong_finish_gives_nothing_away(mote, started):
    machine, output = mote.machine, mote.machine.buffer(65)
    while machine.call("mk_step", started).value == Status.PENDING:
        pass
    assert machine.call("mk_step", started).value == Status.OK
    assert machine.call("mk_public_key_finish", output, 65, 1, started).value == Status.STATE
    assert not any(machine.read(output) + machine.read(started))


def test_abort_wipes(mote, started):
    assert any(mote.machine.read(started))
    mote.machine.call("mk_abort", started)
    assert not any(mote.machine.read(started))


def test_small_workspace(mote, reference, chance):
    mote.resumable, mote.workspace_size = True, 128
    with refused(Status.WORKSPACE_TOO_SMALL):
        mote.ecdh(*key_pair(reference, chance))
    work = mote.machine.buffer(8, aligned=True)
    call = mote.machine.call("mk_ecdh_start", work, 8, mote.curve_symbol, None, 0, None, 0)
    assert (call.value, mote.machine.call("mk_step", work).value) == (
        Status.WORKSPACE_TOO_SMALL,
        Status.STATE,
    )


def test_null_pointers_and_unknown_formats(mote, reference, chance):
    machine = mote.machine
    key, output = machine.buffer(random_key(reference, chance)), machine.buffer(65)
    for function, *arguments in (
        ("mk_ecdh_start", None, 4000, mote.curve_symbol, key, key.size, key, 0),
        ("mk_ecdh", output, 65, None, key, key.size, key, 0),
        ("mk_ecdh", output, 65, mote.curve_symbol, None, key.size, key, 0),
        ("mk_ecdh", output, 65, mote.curve_symbol, key, key.size, None, 65),
        ("mk_public_key", output, 65, 1, None, key, key.size),
        ("mk_public_key", output, 65, 0, mote.generator_symbol, key, key.size),
        ("mk_public_key", None, 65, 1, mote.generator_symbol, key, key.size),
        ("mk_keygen", key, key.size, output, 65, 1, mote.generator_symbol, None),
    ):
        assert machine.call(function, *arguments).value == Status.ARGUMENT, function
    assert machine.call("mk_step", None).value == Status.STATE


def test_a_stuck_source_is_given_up_on(mote):
    mote.rng = lambda _: mote.machine.words(
        mote.machine.function_pointer("test_fill_with_zeros"), 0
    )
    with refused(Status.RANDOM):
        mote.keygen(b"")


def use_drbg(mote):
    machine = mote.machine
    drbg = machine.buffer(104, aligned=True)
    assert (
        machine.call("mk_drbg_init", drbg, machine.buffer(b"s" * 32), 32, None, 0).value
        == Status.OK
    )
    mote.rng = lambda _: machine.words(machine.function_pointer("mk_drbg_fill"), drbg.address)


def test_keys_from_the_drbg(either_form, reference):
    use_drbg(either_form)
    (first, public_key), (second, _) = either_form.keygen(b""), either_form.keygen(b"")
    assert public_key == reference.public_key(first)
    assert first != second


def test_no_step_starves_a_micaz(curve, reference, chance):
    """The bound is a promise of the API, and the counts are exact, so this is no timed test. A
    step has so many products, so on a curve wider than P-256 it grows as they do."""
    bound = LONGEST_STEP * max(1, curve.field_bits / 256) ** 2
    parts = ["mk_sha1", "mk_sha256", "mk_drbg_init", "mk_drbg_fill", "mk_CURVE_generator"]
    # With all the other functions, the table would lie beyond the reach of a pointer.
    mote, verifier = (
        CurveCaller(chip("atmega128").boot(symbols_for(curve, names)), curve, resumable=True)
        for names in ([*FINISH, *parts], ["mk_ecdsa_verify_pinned_message", *parts])
    )
    use_drbg(mote)
    private_key, public_key = key_pair(reference, chance)
    point, table = compress(public_key), native.pinned_table(curve, public_key)
    message = chance.randbytes(319)  # its padding spills into another block
    signature = reference.sign(private_key, hashlib.sha1(message).digest(), "sha1")
    for operation in (
        lambda: mote.keygen(b""),
        lambda: mote.ecdh(private_key, point),
        lambda: mote.sign(private_key, message, "sha1", kind="message", tape=b""),
        lambda: mote.sign(private_key, message, "sha256", kind="message", tape=b""),
        lambda: mote.verify(point, signature, message, "sha1"),
        lambda: mote.encrypt(point, message, b""),
        lambda: mote.decrypt(
            private_key, reference.encrypt(public_key, message, private_key, compressed=False)
        ),
    ):
        operation()
        assert max(call.cycles for call in mote.calls) <= bound
    verifier.verify(table, signature, message, "sha1", pinned=True)
    assert max(call.cycles for call in verifier.calls) <= bound
