"""AES-128's key expansion and cipher (FIPS 197, sections 5.2 and 5.1).

The S-box starts at a multiple of 256, so a lookup sets only Z's low byte. The state stays in
registers, column by column.
"""

from collections.abc import Sequence

from ..aes import MODULUS, sbox_rows
from .convention import function
from .isa import Code, X, Y, Z, op

STATE = range(2, 18)
REDUCTION = f"{MODULUS & 0xFF:#x}"
ROUNDS = 10
FIRST_ARGUMENT, SECOND_ARGUMENT = 24, 22

_POINT_AT_SBOX = op("ldi", Z + 1, "hi8(sbox)")


def _substitute_around(ring: Sequence[int]) -> Code:
    """Each register gets the S-box's entry for the next, and the last that for the first."""
    code: Code = [op("mov", 0, ring[0])] if len(ring) > 1 else []
    sources = [*ring[1:], 0] if len(ring) > 1 else ring
    for target, source in zip(ring, sources, strict=True):
        code += [op("mov", Z, source), op("lpm", target, "Z")]
    return code


def _substitute_and_shift_rows() -> Code:
    rings = [(0,), (4,), (8,), (12,), (1, 5, 9, 13), (2, 10), (6, 14), (3, 15, 11, 7)]
    return [line for ring in rings for line in _substitute_around([STATE[i] for i in ring])]


def _mix_column(column: Sequence[int]) -> Code:
    """Byte i gains the column's sum, and twice the sum of bytes i and i + 1. The last of these
    four gains is the sum of the other three."""
    gains, total, mask = (18, 19, 20), 21, 22
    code: Code = []
    for i, gain in enumerate(gains):
        code += [op("mov", gain, column[i]), op("eor", gain, column[i + 1])]
    code += [op("mov", total, gains[0]), op("eor", total, gains[2])]
    for byte, gain in zip(column, gains, strict=False):
        code += [op("lsl", gain), op("sbc", mask, mask), op("andi", mask, REDUCTION)]
        code += [op("eor", gain, mask), op("eor", gain, total)]
        code += [op("eor", byte, gain), op("eor", column[3], gain)]
    return code


def _add_key_byte(register: int) -> Code:
    return [op("ld", 0, "X+"), op("eor", register, 0)]


def _encrypt() -> Code:
    rounds_left = 23
    add_round_key = [line for register in STATE for line in _add_key_byte(register)]
    return [
        *(op("push", register) for register in STATE),
        op("movw", X, SECOND_ARGUMENT),
        op("movw", Z, FIRST_ARGUMENT),
        *(op("ld", register, "Z+") for register in STATE),
        _POINT_AT_SBOX,
        op("ldi", rounds_left, str(ROUNDS)),
        op("rjmp", "2f"),
        "1:",
        *(line for i in range(0, 16, 4) for line in _mix_column(STATE[i : i + 4])),
        "2:",
        *add_round_key,
        *_substitute_and_shift_rows(),
        op("dec", rounds_left),
        op("breq", "3f"),
        op("rjmp", "1b"),
        "3:",
        *add_round_key,
        op("movw", Z, FIRST_ARGUMENT),
        *(op("st", "Z+", register) for register in STATE),
        *(op("pop", register) for register in reversed(STATE)),
        op("ret"),
    ]


def _expand() -> Code:
    """Y writes each word, and X reads the one that is four before it."""
    word, constant, words_left = range(18, 22), 22, 23

    def four_words(take: Code) -> Code:
        store = [op("st", "Y+", register) for register in word]
        count = [op("dec", words_left), op("brne", "2b")]
        return [op("ldi", words_left, "4"), "2:", *take, *store, *count]

    return [
        op("push", Y),
        op("push", Y + 1),
        op("movw", Y, FIRST_ARGUMENT),
        op("movw", X, SECOND_ARGUMENT),
        *four_words([op("ld", register, "X+") for register in word]),
        op("movw", X, FIRST_ARGUMENT),
        _POINT_AT_SBOX,
        op("ldi", constant, "1"),
        "1:",
        *_substitute_around(word),
        op("eor", word[0], constant),
        *four_words([line for register in word for line in _add_key_byte(register)]),
        op("lsl", constant),
        op("brsh", "3f"),
        op("ldi", constant, REDUCTION),
        "3:",
        op("cpi", constant, f"4 * {REDUCTION}"),  # an eleventh round's
        op("brne", "1b"),
        op("pop", Y + 1),
        op("pop", Y),
        op("ret"),
    ]


def functions() -> list[str]:
    table = ['.section .progmem.gcc.mk.aes_sbox, "a", @progbits', ".balign 256", "sbox:"]
    table += [f"\t.byte {row}" for row in sbox_rows()]
    return [
        "\n".join([*table, ""]),
        function("mk_aes_expand", _expand()),
        function("mk_aes_encrypt", _encrypt()),
    ]
