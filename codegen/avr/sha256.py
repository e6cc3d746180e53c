"""SHA-256's compression function (FIPS 180-4, section 6.2.2), at its fastest.

The frame holds 16 words of the schedule, 64 spare bytes, and the working variables. Instead of
moving a to h, each round moves Y down by a word, into the spare bytes; after 16 rounds they are
copied back. The schedule's next 16 words are then written both in place and into the spare bytes,
so that no index wraps.
"""

from collections.abc import Sequence

from ..sha2 import SHA256
from . import isa
from .convention import enter, function, leave
from .isa import Code, X, Y, Z, op

Word = Sequence[int]  # registers, least significant first

A, E, A_XOR_B, TOTAL, MIXED = (range(first, first + 4) for first in range(4, 24, 4))
TURNED = (0, 1, 24, 25)
COUNTER = 3
VARIABLES, STATE_POINTER, FRAME_SIZE = 128, 160, 162
ZERO = isa.ZERO_REGISTER


def _each(mnemonic: str, left: Word, right: Word) -> Code:
    return [op(mnemonic, a, b) for a, b in zip(left, right, strict=True)]


def _copy(target: Word, word: Word) -> Code:
    return [op("movw", target[i], word[i]) for i in (0, 2)]


def _load(target: Word, offset: int) -> Code:
    return [op("ldd", register, f"Y+{offset + i}") for i, register in enumerate(target)]


def _store(offset: int, word: Word) -> Code:
    return [op("std", f"Y+{offset + i}", register) for i, register in enumerate(word)]


def _add(total: Word, word: Word) -> Code:
    return [op("add", total[0], word[0]), *_each("adc", total[1:], word[1:])]


def _rotate_one_bit(word: Word, is_right: bool) -> Code:
    if is_right:
        shifts = [op("lsr", word[3]), *(op("ror", register) for register in word[2::-1])]
        return [op("bst", word[0], "0"), *shifts, op("bld", word[3], "7")]
    return [
        op("lsl", word[0]),
        *(op("rol", register) for register in word[1:]),
        op("adc", word[0], ZERO),
    ]


def _add_sigma(word: Word, rotations: tuple[int, ...], shift: int | None) -> Code:
    """TOTAL += sigma(word). Whole bytes rotate by renaming, so no term is over 3 bits away."""
    bits = {amount: (amount + 4) % 8 - 4 for amount in (*rotations, *([shift] if shift else []))}
    sides = [
        [amount for amount in bits if (bits[amount] > 0) == is_right] for is_right in (True, False)
    ]
    code: Code = []
    mixed: list[int] = []
    for side in sorted(filter(None, sides), key=len):
        turning = MIXED if len(side) == 1 and not mixed else TURNED
        code += _copy(turning, word)
        turned = 0
        for amount in sorted(side, key=lambda amount: abs(bits[amount])):
            code += _rotate_one_bit(turning, bits[amount] > 0) * (abs(bits[amount]) - turned)
            turned = abs(bits[amount])
            order = [(i + (amount - bits[amount]) // 8) % 4 for i in range(4)]
            term = [turning[i] for i in order]
            if not mixed:
                code += [] if turning is MIXED else _copy(MIXED, turning)
                mixed = [MIXED[i] for i in order]
            elif amount == shift:
                # Z is free while the schedule runs, and can take an immediate.
                *whole, top = term[: 4 - shift // 8]
                code += [op("mov", Z, top), op("andi", Z, str(0xFF >> shift % 8))]
                code += _each("eor", mixed[: len(whole) + 1], [*whole, Z])
            else:
                code += _each("eor", mixed, term)
    return [*code, *_add(TOTAL, mixed)]


def _round() -> Code:
    """a to h are at Y, with a and e in registers too; X walks the schedule and Z the constants."""
    code = _load(TOTAL, 28)
    code += [*(op("lpm", register, "Z+") for register in MIXED), *_add(TOTAL, MIXED)]
    code += [*(op("ld", register, "X+") for register in MIXED), *_add(TOTAL, MIXED)]
    code += _add_sigma(E, *SHA256.big_sigma1)
    # Ch(e, f, g) = ((f ^ g) & e) ^ g
    code += [
        *_load(MIXED, 20),
        *_load(TURNED, 24),
        *_each("eor", MIXED, TURNED),
        *_each("and", MIXED, E),
    ]
    code += [*_each("eor", MIXED, TURNED), *_add(TOTAL, MIXED), *_load(E, 12), *_add(E, TOTAL)]
    code += _add_sigma(A, *SHA256.big_sigma0)
    # Maj(a, b, c) = ((a ^ b) & (b ^ c)) ^ b, and b ^ c is the last round's a ^ b.
    code += [*_load(MIXED, 4), *_each("eor", A, MIXED), *_each("and", A_XOR_B, A)]
    code += [
        *_each("eor", MIXED, A_XOR_B),
        *_add(TOTAL, MIXED),
        *_copy(A_XOR_B, A),
        *_copy(A, TOTAL),
    ]
    return [*code, *isa.advance(Y, -4), *_store(0, A), *_store(16, E)]


def _schedule_word() -> Code:
    """W[t - 16] is at Y. A and E are free, since the rounds reload them."""
    code = [*_load(TOTAL, 0), *_load(A, 36), *_add(TOTAL, A)]
    code += [
        *_load(A, 4),
        *_add_sigma(A, *SHA256.small_sigma0),
        *_load(A, 56),
        *_add_sigma(A, *SHA256.small_sigma1),
    ]
    return [*code, *_store(0, TOTAL), *isa.advance(Y, 4), *_store(60, TOTAL)]


def _repeat(name: str, count: int, body: Code) -> Code:
    """COUNTER counts. It cannot take an immediate, so the count passes through r24."""
    tail: Code = [op("breq", f".L{name}_done"), op("rjmp", f".L{name}"), f".L{name}_done:"]
    if len(body) < 60:
        tail = [op("brne", f".L{name}")]
    return [
        op("ldi", 24, str(count)),
        op("mov", COUNTER, 24),
        f".L{name}:",
        *body,
        op("dec", COUNTER),
        *tail,
    ]


def _move_word(source: str, target: str, *, swapped: bool = False) -> Code:
    loads = [op("ld", register, source) for register in MIXED]
    return [
        *loads,
        *(op("st", target, register) for register in (MIXED[::-1] if swapped else MIXED)),
    ]


def _compress() -> Code:
    code = [*enter(FRAME_SIZE), op("movw", X, 24), op("movw", Z, 22), op("movw", A[0], 24)]
    code += _repeat("read_block", 16, _move_word("Z+", "Y+", swapped=True))
    code += [*isa.advance(Y, 64), *isa.save_pair(A[0], STATE_POINTER - VARIABLES), op("movw", Z, Y)]
    code += _repeat("read_state", 8, _move_word("X+", "Z+"))
    code += [
        op("ldi", Z + i, f"{part}(mk_sha256_constants)") for i, part in enumerate(("lo8", "hi8"))
    ]
    code += [".Lsixteen:", op("movw", X, Y), *isa.advance(X, -VARIABLES)]
    code += [
        *_load(A_XOR_B, 4),
        *_load(A, 8),
        *_each("eor", A_XOR_B, A),
        *_load(A, 0),
        *_load(E, 16),
    ]
    code += _repeat("round", 16, _round())
    code += [
        op("movw", X, Y),
        *isa.advance(X, 64),
        *_repeat("move_back", 8, _move_word("Y+", "X+")),
    ]
    # Y is 96 bytes into the frame. After the last round Z has gone through 256 bytes.
    code += [
        op("cpi", Z, "lo8(mk_sha256_constants)"),
        op("brne", ".Lextend"),
        op("rjmp", ".Lfinish"),
    ]
    code += [".Lextend:", *isa.advance(Y, -96), op("movw", E[0], Z)]
    code += _repeat("schedule", 16, _schedule_word())
    code += [*isa.advance(Y, 64), op("movw", Z, E[0]), op("rjmp", ".Lsixteen")]
    code += [".Lfinish:", *isa.advance(Y, 32), *isa.load_pair(Z, STATE_POINTER - VARIABLES)]
    feed = [op("ld", register, "Y+") for register in A]
    feed += [op("ldd", register, f"Z+{i}") for i, register in enumerate(E)]
    code += _repeat("feed", 8, [*feed, *_add(A, E), *(op("st", "Z+", register) for register in A)])
    return [*code, *isa.advance(Y, -STATE_POINTER), *leave(FRAME_SIZE)]


def functions() -> list[str]:
    return [function("mk_sha256_compress", _compress())]
