"""Every operation on secrets, for the checks in leaks.py. Each one checks its own results.

An operation takes its secrets from a Draw. Its public inputs are the same for every draw.
"""

import fnmatch
import hashlib
import hmac
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import count

from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from helpers import digest_that_discards_no_nonce, refused

import net
from motekey.bench import dh1024, edhoc_model, ntru_model, tinysec_model
from motekey.bench import operations25519 as model25519
from motekey.bench.ecmv_model import Ecmv, ElGamal
from motekey.bench.rabin_model import seeded_key
from motekey.binary_reference import reference_for
from motekey.curves import EVERY_CURVE, find_curve
from motekey.errors import Status
from motekey.legacy import _ntrusign_basis
from motekey.legacy._curves import P101
from motekey.reference import ecies_seal, x963_kdf
from motekey.sim import tinyecc, tinysec
from motekey.sim.mote import Mote, resumable_symbols
from motekey.sim.mote25519 import X25519, Ed25519, key_object
from motekey.sim.mote_dh1024 import RFC5114_SYMBOL, Dh1024
from motekey.sim.mote_ntru import Ntru, NtruSign
from motekey.sim.mote_rabin import Rabin

P256, P160 = find_curve("secp256r1"), find_curve("secp160r1")
HASHES = ("sha1", "sha256", "sha384", "sha512")
PUBLIC = bytes(range(7, 207))
_reference = cache(reference_for)


@cache
def _answer(function, *arguments):
    """Every build is asked the same, and some models are slow."""
    return function(*arguments)


class Draw:
    """One choice of all the secrets. Draws 0 and 1 are random, and the next four extreme."""

    def __init__(self, number):
        self.number, self.chance, self.secrets = number, random.Random(number), []

    def keep(self, secret):
        self.secrets.append(secret)
        return secret

    def bytes(self, size):
        extreme = {2: b"\0", 3: b"\xff"}.get(self.number)
        return self.keep(extreme * size) if extreme else self.random_bytes(size)

    def random_bytes(self, size):
        return self.keep(self.chance.randbytes(size))

    def key(self, reference):
        n = reference.n
        value = {2: 1, 3: n - 1, 4: 2, 5: n - 2}.get(self.number) or self.chance.randrange(1, n)
        return self.keep(reference.scalar(value))


@dataclass(frozen=True)
class Operation:
    name: str
    run: Callable  # of a machine, a Draw, and whether to go in steps
    symbols: tuple
    forms: tuple = (False, True)
    firmware: tuple = ()


def _with_steps(*functions):
    return tuple(name for one in functions for name in (one, *resumable_symbols(one)))


def _peer(reference):
    private_key = reference.scalar(reference.n // 3)
    return private_key, _answer(reference.public_key, private_key)


def _keygen(mote, reference, draw):
    key = draw.key(reference)
    assert mote.keygen(key) == (key, _answer(reference.public_key, key))


def _public_key(mote, reference, draw):
    key = draw.key(reference)
    whole = _answer(reference.public_key, key)
    assert mote.public_key(key, compressed=True)[1:] == whole[1 : 1 + len(whole) // 2]


def _ecdh(mote, reference, draw):
    keys = draw.key(reference), _peer(reference)[1]
    assert mote.ecdh(*keys) == _answer(reference.ecdh, *keys)


def _sign(mote, reference, draw):
    key = draw.key(reference)
    digest = digest_that_discards_no_nonce(reference, key, draw.chance)
    assert mote.sign(key, digest) == _answer(reference.sign, key, digest)


def _sign_hedged(name, mote, reference, draw):
    """Only for an order so close to a power of two that no nonce is discarded."""
    key, message, extra = draw.key(reference), draw.bytes(150), draw.bytes(32)
    expected = _answer(reference.sign, key, hashlib.new(name, message).digest(), name, extra)
    assert mote.sign(key, message, name, kind="message", tape=extra) == expected


def _sealed(reference, key, their_public, point, message):
    return ecies_seal(_answer(reference.ecdh, key, their_public), point, message)


def _encrypt(mote, reference, draw):
    key, message, theirs = draw.key(reference), draw.bytes(40), _peer(reference)[1]
    expected = _sealed(reference, key, theirs, _answer(reference.public_key, key), message)
    assert mote.encrypt(theirs, message, key) == expected


def _decrypt(mote, reference, draw):
    key, message, point = draw.key(reference), draw.bytes(40), _peer(reference)[1]
    assert mote.decrypt(key, _sealed(reference, key, point, point, message)) == message


def _flipped(data, tag_size, draw):
    """Nothing may show of where a tag is wrong."""
    at = len(data) - (1 if draw.number % 2 else tag_size)
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def _refuse(mote, reference, draw):
    key, point = draw.key(reference), _peer(reference)[1]
    with refused(Status.CIPHERTEXT_MISMATCH):
        mote.decrypt(key, _flipped(_sealed(reference, key, point, point, b"m"), 32, draw))


def _tinyecc(mote, reference, draw):
    mote, (their_key, theirs) = tinyecc.TinyEccMote.like(mote), _peer(reference)
    key, message = draw.key(reference), draw.bytes(24)
    assert mote.encrypt(theirs, message, key) == tinyecc.seal(reference, theirs, message, key)
    received = tinyecc.seal(reference, reference.public_key(key), message, their_key)
    assert mote.decrypt(key, received) == message
    assert mote.agree(key, theirs, 21) == x963_kdf(reference.ecdh(key, theirs), b"", 21, "sha1")


def _masking(scheme, mote, reference, draw):
    model, (their_key, theirs) = scheme(reference), _peer(reference)
    mote = scheme.mote(mote.machine, mote.curve, resumable=mote.resumable)
    key, message = draw.key(reference), model.random_message(draw.chance)
    draw.keep(message[1:] if scheme is ElGamal else message)  # less a point's prefix
    assert mote.encrypt(theirs, message, key) == model.encrypt(theirs, message, key)
    received = model.encrypt(reference.public_key(key), message, their_key)
    assert mote.decrypt(key, received) == message


def _on_curve(curve, functions, *others, **actions):
    def run(action, machine, draw, in_steps):
        action(Mote(machine, curve, resumable=in_steps), _reference(curve), draw)

    symbols = *_with_steps(*functions), *others, f"mk_{curve.name}", f"mk_{curve.name}_generator"
    return [
        Operation(f"{curve.name}-{name}", partial(run, action), symbols)
        for name, action in actions.items()
    ]


def _curve_operations(curve):
    functions = ["mk_keygen", "mk_public_key", "mk_ecdh", "mk_ecdsa_sign_digest"]
    functions += ["mk_ecies_encrypt", "mk_ecies_decrypt"]
    keys = {"keygen": _keygen, "public_key": _public_key, "ecdh": _ecdh, "sign": _sign}
    ecies = {"encrypt": _encrypt, "decrypt": _decrypt, "refuse": _refuse}
    return _on_curve(curve, functions, "mk_sha256", **keys, **ecies)


def _x25519(machine, draw, in_steps):
    mote, key = X25519(machine, resumable=in_steps), draw.bytes(32)
    public_key, theirs = map(model25519.x25519_public_key, (key, PUBLIC[:32]))
    assert mote.keygen(key) == (key, public_key)
    assert mote.public_key(key) == public_key
    assert mote.ecdh(key, theirs) == model25519.x25519_secret(key, theirs)


def _ed25519(machine, draw, in_steps):
    mote, seed, message = Ed25519(machine, resumable=in_steps), draw.bytes(32), draw.bytes(40)
    key = key_object(seed, model25519.ed25519_public_key(seed))
    assert (mote.keygen if in_steps else mote.key_from_seed)(seed) == key
    assert mote.seed(key) + mote.public_key(key) == key[:64]
    assert mote.sign(key, message) == model25519.ed25519_signature(seed, message)


def _span(machine, data):
    return machine.buffer(data), len(data)


def _output_of(machine, function, size, *arguments):
    output = machine.buffer(size)
    assert machine.call(function, output, size, *arguments).value == Status.OK
    return machine.read(output)


def _hmac(function, name, machine, draw, _):
    size, message = hashlib.new(name).digest_size, draw.bytes(40)
    for key in draw.bytes(20), draw.bytes(130):
        inputs = f"mk_{name}", *_span(machine, key), *_span(machine, message)
        assert _output_of(machine, function, size, *inputs) == hmac.digest(key, message, name)


def _hashing(name, machine, draw, _):
    secret, hash_symbol = draw.bytes(130), f"mk_{name}"
    expected, given = hashlib.new(name, secret).digest(), _span(machine, secret)
    assert _output_of(machine, "mk_digest", len(expected), hash_symbol, *given) == expected
    context, digest = machine.buffer(200, aligned=True), machine.buffer(len(expected))
    machine.call(f"mk_{name}_start", context)
    machine.call(f"mk_{name}_update", context, *given)
    machine.call(f"mk_{name}_finish", digest, context)
    assert machine.read(digest) == expected
    assert not machine.read(context).lstrip(b"\0").strip(b"\xa5")
    derived = _output_of(machine, "mk_x963_kdf", 70, hash_symbol, *given, None, 0)
    assert derived == x963_kdf(secret, b"", 70, name)
    _hmac("mk_hmac", name, machine, draw, _)


def _hash_symbols(name):
    streaming = (f"mk_{name}_{part}" for part in ("start", "update", "finish"))
    return "mk_digest", "mk_hmac", "mk_x963_kdf", f"mk_{name}", *streaming


class _DrbgModel:
    """NIST SP 800-90A, section 10.1.2, for requests of one block."""

    def __init__(self, seed):
        self.key, self.value = bytes(32), b"\1" * 32
        self.update(seed)

    def update(self, data):
        for separator in (b"\0", b"\1")[: 1 + bool(data)]:
            self.key = hmac.digest(self.key, self.value + separator + data, "sha256")
            self.value = hmac.digest(self.key, self.value, "sha256")

    def generate(self):
        output = self.value = hmac.digest(self.key, self.value, "sha256")
        self.update(b"")
        return output


def _drbg(machine, draw, _):
    state, seed, entropy = machine.buffer(104, aligned=True), draw.bytes(48), draw.bytes(32)
    model = _DrbgModel(seed)
    machine.call("mk_drbg_init", state, *_span(machine, seed), None, 0)
    assert _output_of(machine, "mk_drbg_generate", 32, state, None, 0) == model.generate()
    machine.call("mk_drbg_reseed", state, *_span(machine, entropy), None, 0)
    model.update(entropy)
    assert machine.call("mk_drbg_fill", machine.buffer(32), 32, state).value == Status.PENDING
    assert _output_of(machine, "mk_drbg_fill", 32, state) == model.generate()


def _ccm(machine, draw, _):
    key, text, nonce, associated = draw.bytes(16), draw.bytes(20), PUBLIC[:13], PUBLIC[:5]
    sealed = AESCCM(key, 8).encrypt(nonce, text, associated)
    places = [machine.buffer(data).address for data in (key, nonce, associated)]
    setting = machine.words(*places[:2], len(nonce), places[2], len(associated), 8)

    def transform(function, content):
        buffer = machine.buffer(content)
        return machine.call(function, buffer, len(text), setting).value, machine.read(buffer)

    assert transform("mk_ccm_seal", text + bytes(8)) == (Status.OK, sealed)
    assert transform("mk_ccm_open", sealed) == (Status.OK, text + sealed[-8:])
    forged = _flipped(sealed, 8, draw)
    assert transform("mk_ccm_open", forged) == (Status.CIPHERTEXT_MISMATCH, forged)


def _party(number, static, ephemeral):
    name = bytes([number])
    return edhoc_model.Party(static, ephemeral, b"\xa1\x02\x41" + name, name, bytes([number + 8]))


def _edhoc(is_initiator, machine, draw, _):
    """The peer's keys stay the same: they are public, and decompressing them may show."""
    reference, node = _reference(P256), net.Node(machine)
    node.is_counting_steps = True
    us = _party(1, draw.key(reference), draw.key(reference))
    them = _party(2, PUBLIC[:32], PUBLIC[32:64])
    handshake = edhoc_model.Handshake(*((us, them) if is_initiator else (them, us)))
    session = net.Session(node, us, handshake.suite if is_initiator else None)
    for number, message in sorted(handshake.messages.items()):
        if number % 2 == is_initiator:
            assert session.write() == message
        else:
            session.read(message)
            if number in (2, 3):
                session.verify(them.credential, them.x)
    prk_out = draw.keep(handshake.prk_out)
    assert session.prk_out == prk_out
    assert node.export(prk_out, 9, b"c", 40) == edhoc_model.export(prk_out, 9, b"c", 40)
    assert node.key_update(prk_out, b"c") == edhoc_model.key_update(prk_out, b"c")


def _tinysec(machine, draw, _):
    keys, data, iv = (draw.bytes(10), draw.bytes(10)), draw.bytes(12), PUBLIC[:8]
    mote, header = tinysec.TinySec(machine, *keys), tinysec.Header(1, 2, 3, 4, tinysec.AE)
    packet, ciphertext = mote.seal(header, data), mote.cbc("encrypt", iv, data)
    assert packet == tinysec_model.seal(keys, header, data)
    assert ciphertext == tinysec_model.encrypt(keys[0], iv, data)
    assert mote.mac(data) == tinysec_model.mac(keys[1], data)
    assert (mote.open(packet), mote.cbc("decrypt", iv, ciphertext)) == ((header, data), data)
    with refused(Status.CIPHERTEXT_MISMATCH):
        mote.open(_flipped(packet, tinysec.MAC_SIZE, draw))


def _ntru_keygen(name, machine, draw, in_steps):
    tape, model = draw.random_bytes(64), ntru_model.SETS[name]
    assert Ntru(machine, name, resumable=in_steps).keygen(tape) == _answer(model.keygen, tape)


def _ntru(name, machine, draw, in_steps):
    mote, model = Ntru(machine, name, resumable=in_steps), ntru_model.SETS[name]
    private, public = _answer(model.keygen, draw.random_bytes(64))
    draw.keep(private[1:])  # less the format's version
    message, salt = draw.bytes(9), draw.random_bytes(model.salt_size)
    ciphertext = _answer(model.encrypt, public, message, salt)
    assert mote.encrypt(public, message, salt) == ciphertext
    assert mote.decrypt(private, public, ciphertext) == message
    with refused(Status.CIPHERTEXT_MISMATCH):
        mote.decrypt(private, public, _flipped(ciphertext[:-1], 99, draw) + ciphertext[-1:])


@cache
def _ntrusign_case(number):
    """A digest that the first attempt signs."""
    keys = _ntrusign_basis.generate(random.Random(number))
    digests = (ntru_model.sha256(b"%d" % i) for i in count())
    signed = ((digest, ntru_model.sign(*keys, digest)) for digest in digests)
    return keys, *next(pair for pair in signed if pair[1][-1] == 0)


def _ntrusign(machine, draw, in_steps):
    keys, digest, signature = _ntrusign_case(draw.number % 2)
    draw.keep(keys[0][1:])
    assert NtruSign(machine, resumable=in_steps).sign(*keys, digest) == signature


def _dh1024_keygen(machine, draw, in_steps):
    key = draw.keep(b"\1" + draw.chance.randbytes(19))  # below the order
    assert Dh1024(machine, resumable=in_steps).keygen(None, key) == (
        key,
        dh1024.RFC5114.public_key(key),
    )


def _dh1024(machine, draw, in_steps):
    """A short exponent goes through the same code."""
    mote, group, key = Dh1024(machine, resumable=in_steps), dh1024.OAKLEY, draw.bytes(3)
    theirs = group.public_key(PUBLIC[:20])
    assert mote.public_key(group.argument, key) == group.public_key(key)
    assert mote.agree(group.argument, key, theirs) == group.agree(key, theirs)


def _rabin(machine, draw, in_steps):
    mote, key = Rabin(machine, 512, resumable=in_steps), _answer(seeded_key, 512, draw.number)
    draw.keep(key.private[1:])
    message, seed = draw.bytes(9), draw.bytes(key.seed_size)
    ciphertext = key.encrypt(message, seed)
    assert mote.encrypt(key.public, message, seed) == ciphertext
    assert mote.decrypt(key.private, ciphertext) == message
    assert mote.sign(key.private, PUBLIC[:9]) == key.sign(PUBLIC[:9])
    with refused(Status.CIPHERTEXT_MISMATCH):
        mote.decrypt(key.private, _flipped(ciphertext, 30, draw))


def _both_ways(prefix):
    return [f"{prefix}_encrypt", f"{prefix}_decrypt"]


def _blocking(name, run, symbols):
    return Operation(name, run, tuple(symbols), forms=(False,))


def _edhoc_operation(name, is_initiator):
    symbols, firmware = tuple(net.EDHOC_FUNCTIONS), tuple(net.FIRMWARE)
    return Operation(f"edhoc-{name}", partial(_edhoc, is_initiator), symbols, (True,), firmware)


def _ntru_operations(name):
    symbols = *_with_steps("mk_ntru_keygen", *_both_ways("mk_ntru")), f"mk_{name}"
    return [
        Operation(f"{name}-keygen", partial(_ntru_keygen, name), symbols),
        Operation(f"{name}-messages", partial(_ntru, name), symbols),
    ]


_X25519 = _with_steps("mk_x25519_keygen", "mk_x25519_public_key", "mk_x25519")
_ED25519 = _with_steps("mk_ed25519_keygen", "mk_ed25519_key_from_seed", "mk_ed25519_sign")
_DH1024 = (
    *_with_steps("mk_dh1024_keygen", "mk_dh1024_public_key", "mk_dh1024_agree"),
    RFC5114_SYMBOL,
)
_RABIN = (*_with_steps(*_both_ways("mk_rabin"), "mk_rabin_sign_message"), "mk_rabin512")
_TINYSEC = ("keys_init", "seal", "open", "encrypt", "decrypt", "mac")

_ALL = [
    *(operation for curve in (*EVERY_CURVE, P101) for operation in _curve_operations(curve)),
    *(
        operation
        for name in HASHES
        for operation in _on_curve(
            P256,
            ["mk_ecdsa_sign_message"],
            f"mk_{name}",
            **{f"hedged_{name}": partial(_sign_hedged, name)},
        )
    ),
    Operation("x25519", _x25519, _X25519),
    Operation("ed25519", _ed25519, (*_ED25519, "mk_ed25519_seed", "mk_ed25519_public_key")),
    *(_blocking(name, partial(_hashing, name), _hash_symbols(name)) for name in HASHES),
    _blocking("drbg", _drbg, (f"mk_drbg_{f}" for f in ("init", "reseed", "generate", "fill"))),
    _blocking("ccm", _ccm, ("mk_ccm_seal", "mk_ccm_open")),
    _edhoc_operation("initiator", True),
    _edhoc_operation("responder", False),
    *_on_curve(P160, [*_both_ways("mk_tinyecc"), "mk_tinyecc_ecdh"], tinyecc=_tinyecc),
    *_on_curve(P101, _both_ways("mk_ecmv"), ecmv=partial(_masking, Ecmv)),
    *_on_curve(P101, _both_ways("mk_ecmv_elgamal"), elgamal=partial(_masking, ElGamal)),
    _blocking("tinysec", _tinysec, (f"mk_tinysec_{name}" for name in _TINYSEC)),
    Operation("dh1024-agree", _dh1024, _DH1024),
    Operation("dh1024-keygen", _dh1024_keygen, _DH1024),
    Operation("rabin512", _rabin, _RABIN),
    *_ntru_operations("ntru167"),
    *_ntru_operations("ntru443"),
    Operation("ntrusign", _ntrusign, _with_steps("mk_ntrusign_sign_digest")),
]
OPERATIONS = {operation.name: operation for operation in _ALL}


def _expanded(pattern):
    if braces := re.search(r"{(.*?)}", pattern):
        choices = (pattern.replace(braces[0], one, 1) for one in braces[1].split(","))
        return [whole for choice in choices for whole in _expanded(choice)]
    return [pattern]


def operations(patterns):
    """By name, with a shell's wildcards and braces."""
    found = [
        fnmatch.filter(OPERATIONS, one) for word in patterns.split() for one in _expanded(word)
    ]
    assert all(found), patterns
    return tuple(OPERATIONS[name] for names in found for name in names)


@cache
def planted(flaw):
    """HMAC, with a flaw of tests/firmware/planted_leaks.c."""
    function = f"test_leak_by_{flaw}"
    run = partial(_hmac, function, "sha256")
    return Operation(flaw, run, (function, "mk_sha256"), (False,), ("planted_leaks.c",))
