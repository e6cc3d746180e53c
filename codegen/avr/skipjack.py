"""SKIPJACK's two directions (legacy/tinysec/skipjack.h).

The F table starts at a multiple of 256, so a lookup sets only Z's low byte. No word is ever moved:
a step renames them, and after four steps the names are back. So each rule is a loop of four steps,
which read 16 bytes in a row from the schedule.
"""

from collections.abc import Sequence

from ..output import Files, source
from ..skipjack import TABLE_ROWS
from .convention import function
from .isa import Code, X, Z, advance, op

Word = tuple[int, int]  # its high byte's register, and its low one's

WORDS = [(high, high + 1) for high in range(18, 26, 2)]
COUNTER, OFFSET = 16, 17  # the step, from 1; where X is in the schedule
BLOCK, SCHEDULE = 24, 22  # the arguments
KEY_SIZE, STEPS, GROUP = 10, 32, 4


def _permute(word: Word, *, is_inverse: bool) -> Code:
    """G: four Feistel rounds on the word's bytes."""
    target, other = reversed(word) if is_inverse else word
    code: Code = []
    for _ in range(4):
        code += [op("ld", Z, "-X" if is_inverse else "X+"), op("eor", Z, other)]
        code += [op("lpm", 0, "Z"), op("eor", target, 0)]
        target, other = other, target
    return code


def _step(words: Sequence[Word], rule: str, *, is_inverse: bool) -> Code:
    """Rule A permutes w1 and then adds it to w4. Rule B adds it to w2 first."""
    first, target = words[0], words[3 if rule == "A" else 1]
    mix: Code = [op("eor", target[0], first[0]), op("eor", target[1], first[1])]
    mix.append(op("eor", target[1], COUNTER))
    permute = _permute(first, is_inverse=is_inverse)
    body = [*permute, *mix] if (rule == "A") != is_inverse else [*mix, *permute]
    return [*body, op("dec", COUNTER)] if is_inverse else [op("subi", COUNTER, "-1"), *body]


def _move_in_schedule(*, is_inverse: bool) -> Code:
    """Brings X back by whole keys, to where the next 16 bytes lie inside the schedule."""
    back = KEY_SIZE if is_inverse else -KEY_SIZE
    return [
        *advance(X, back),
        op("subi", OFFSET, str(KEY_SIZE - 4 * GROUP)),
        op("cpi", OFFSET, str(KEY_SIZE)),
        op("brlo", "9f"),
        op("subi", OFFSET, str(KEY_SIZE)),
        *advance(X, back),
        "9:",
    ]


def _group(rule: str, *, is_inverse: bool) -> Code:
    order = reversed(range(GROUP)) if is_inverse else range(GROUP)
    namings = [WORDS[-step:] + WORDS[:-step] for step in order]
    return [line for words in namings for line in _step(words, rule, is_inverse=is_inverse)]


def _cipher(*, is_inverse: bool) -> Code:
    """Bit 3 of the steps that are done picks the rule. Backwards, OFFSET counts from the end."""
    registers = [register for word in WORDS for register in word]
    first, second = "BA" if is_inverse else "AB"
    saved = COUNTER, OFFSET, BLOCK, BLOCK + 1
    # The last step ends with key byte 7, which the schedule of 24 has at index 17.
    start = [*advance(X, 18), op("ldi", OFFSET, "6")] if is_inverse else [op("clr", OFFSET)]
    to_second = [op("mov", Z, COUNTER), *([op("dec", Z)] if is_inverse else [])]
    return [
        *(op("push", register) for register in saved),
        op("movw", X, SCHEDULE),
        op("movw", Z, BLOCK),
        *(op("ld", register, "Z+") for register in registers),
        op("ldi", Z + 1, "hi8(skipjack_f)"),
        op("ldi", COUNTER, str(STEPS if is_inverse else 0)),
        *start,
        "1:",
        *to_second,
        op("andi", Z, "8"),
        op("brne" if is_inverse else "breq", "2f"),
        op("rjmp", "3f"),
        "2:",
        *_group(first, is_inverse=is_inverse),
        op("rjmp", "4f"),
        "3:",
        *_group(second, is_inverse=is_inverse),
        "4:",
        op("cpi", COUNTER, str(0 if is_inverse else STEPS)),
        op("breq", "5f"),
        *_move_in_schedule(is_inverse=is_inverse),
        op("rjmp", "1b"),
        "5:",
        op("pop", Z + 1),
        op("pop", Z),
        *(op("st", "Z+", register) for register in registers),
        op("pop", OFFSET),
        op("pop", COUNTER),
        op("ret"),
    ]


def files() -> Files:
    table = "".join(f"\t.byte {', '.join(f'{b:#04x}' for b in row)}\n" for row in TABLE_ROWS)
    return source(
        "legacy/tinysec/generated/skipjack_avr.S",
        "SKIPJACK.",
        f"""
#include "arch/assembly.h"

#if defined(MK_CORE_AVR)
#include "arch/avr/assembly.h"

.section .progmem.gcc.mk.skipjack_f, "a", @progbits
.balign 256
skipjack_f:
{table}
{function("mk_tinysec_skipjack_encrypt", _cipher(is_inverse=False))}
{function("mk_tinysec_skipjack_decrypt", _cipher(is_inverse=True))}#endif
""",
    )
