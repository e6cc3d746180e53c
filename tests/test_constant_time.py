"""Whatever the secret, the same instructions run; on cores with caches, at the same addresses."""

import pytest
from helpers import digest_that_discards_no_nonce, key_pair, random_key, refused
from platforms import symbols_for

from motekey.errors import Status
from motekey.sim.mote import Mote

FUNCTIONS = ["mk_keygen", "mk_ecdh", "mk_ecdsa_sign_digest", "mk_ecies_encrypt", "mk_ecies_decrypt"]
FUNCTIONS += ["mk_ecdsa_verify_digest", "mk_sha256", "mk_CURVE_generator"]


@pytest.fixture
def mote(chip, curve):
    return Mote(chip.boot(symbols_for(curve, FUNCTIONS)), curve)


@pytest.fixture
def secrets(reference, chance):
    fixed = [1, 2, reference.n - 1, reference.n - 2]
    return [
        *map(reference.scalar, fixed),
        random_key(reference, chance),
        random_key(reference, chance),
    ]


def traces(mote, operation, inputs):
    seen = set()
    for value in inputs:
        operation(value)
        (call,) = mote.calls
        seen.add((call.instruction_trace, call.address_trace))
    return seen


def test_keygen(mote, secrets):
    assert len(traces(mote, mote.keygen, secrets)) == 1


def test_ecdh(mote, secrets, reference, chance):
    theirs = key_pair(reference, chance)[1]
    assert len(traces(mote, lambda ours: mote.ecdh(ours, theirs), secrets)) == 1


def test_signing(mote, secrets, reference, chance):
    def sign(key):
        mote.sign(key, digest_that_discards_no_nonce(reference, key, chance))

    assert len(traces(mote, sign, secrets)) == 1


def test_ecies(mote, secrets, reference, chance):
    theirs, secrets = key_pair(reference, chance)[1], secrets[-3:]
    assert (
        len(traces(mote, lambda key: mote.encrypt(theirs, chance.randbytes(9), key), secrets)) == 1
    )

    def decrypt(key):
        mote.decrypt(
            key,
            reference.encrypt(
                reference.public_key(key), chance.randbytes(9), secrets[0], compressed=False
            ),
        )

    assert len(traces(mote, decrypt, secrets)) == 1


def test_a_wrong_tag_does_not_say_where(mote, reference, chance):
    private_key, public_key = key_pair(reference, chance)
    good = reference.encrypt(public_key, b"m", private_key, compressed=False)

    def decrypt(at):
        with refused(Status.CIPHERTEXT_MISMATCH):
            mote.decrypt(private_key, good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :])

    assert len(traces(mote, decrypt, [len(good) - 32, len(good) - 1])) == 1


def test_the_check_sees_variable_time(mote, secrets, reference):
    def verify(key):
        mote.verify(reference.public_key(key), reference.sign(key, b"digest"), b"digest")

    assert len(traces(mote, verify, secrets[-2:])) == 2
