"""SHA-2's compression functions (FIPS 180-4, sections 6.2.2 and 6.4.2), in the least RAM.

The working variables take the state's place, at Y, and each is moved on when a round has it in
registers anyway. The old state waits on the stack. The block is the schedule, as a ring of 16
big-endian words. Z walks the constants, and so tells both the round and the place in the ring.
"""

from collections.abc import Sequence

from ..sha2 import BLOCK_WORDS, VARIABLES, Sigma, Variant
from . import isa
from .convention import CALLEE_SAVED, function
from .isa import Code, X, Y, Z, op

Word = Sequence[int]  # registers, least significant first

BLOCK = 0  # r1:r0
SPARE = X  # whenever X points at nothing


def _add_byte(index: int, total: int, byte: int) -> isa.Instruction:
    """Loads, stores and logic between two of these leave the carry alone."""
    return op("adc" if index else "add", total, byte)


def _add(total: Word, word: Word) -> Code:
    return [_add_byte(i, total[i], byte) for i, byte in enumerate(word)]


def _rotate_right(word: Word, bits: int) -> Code:
    """By under 8 bits. A negative count turns left."""
    first, rest, order = ("lsr", "ror", word[::-1]) if bits > 0 else ("lsl", "rol", word)
    one_bit = [op(first, SPARE), *(op(rest, register) for register in order)]
    return [op("mov", SPARE, order[-1]), *one_bit * abs(bits)] if bits else []


class _Kernel:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.size = size = variant.word_size
        self.constants = f"mk_{variant.name}_constants"
        # `mixed` takes immediates, and the registers that C does not keep are used first.
        self.mixed = range(26 - size, 26)
        self.word = range(26 - 2 * size, 26 - size)
        self.total = range(26 - 3 * size, 26 - 2 * size)

    def _at(self, variable: str, byte: int) -> str:
        return f"Y+{self.variant.state_offset(variable, byte)}"

    def _load(self, target: Word, variable: str) -> Code:
        return [op("ldd", register, self._at(variable, i)) for i, register in enumerate(target)]

    def _store(self, variable: str, word: Word) -> Code:
        return [op("std", self._at(variable, i), register) for i, register in enumerate(word)]

    def _kept_bytes(self, sigma: Sigma, amount: int, turned: int) -> bytes:
        """A shift is a rotation that lacks the word's low bits. They are now `turned` bits left."""
        ones = (1 << 8 * self.size) - 1
        kept = (ones >> amount << amount if amount == sigma.shift else ones) << turned
        return ((kept | kept >> 8 * self.size) & ones).to_bytes(self.size, "little")

    def _sigma(self, sigma: Sigma, most_right: int) -> Code:
        """total += sigma(word), which spoils the word. Whole bytes rotate by renaming.

        The terms that lie up to `most_right` bits to the right of a byte gather in `mixed` as it
        turns right, by Horner's rule. For the others the word itself then turns left.
        """
        bits = {amount: most_right - (most_right - amount) % 8 for amount in sigma.amounts}
        code: Code = []
        mixed: list[int] = []
        owed = turned = 0
        for amount in sorted(bits, key=lambda amount: -bits[amount]):
            right, left = max(bits[amount], 0), max(-bits[amount], 0)
            code += _rotate_right(mixed, owed - right) if mixed else []
            code += _rotate_right(self.word, turned - left)
            owed, turned = right, left
            order = [(i + (amount - bits[amount]) // 8) % self.size for i in range(self.size)]
            kept = self._kept_bytes(sigma, amount, turned)
            if not mixed:
                mixed = [self.mixed[i] for i in order]
                code += [op("movw", self.mixed[i], self.word[i]) for i in range(0, self.size, 2)]
                code += [op("andi", self.mixed[i], str(kept[i])) for i in order if kept[i] < 0xFF]
                continue
            for target, i in zip(mixed, order, strict=True):
                if kept[i] == 0xFF:
                    code += [op("eor", target, self.word[i])]
                elif kept[i]:
                    code += [op("mov", SPARE, self.word[i]), op("andi", SPARE, str(kept[i]))]
                    code += [op("eor", target, SPARE)]
        return [*code, *_rotate_right(mixed, owed), *_add(self.total, mixed)]

    def _add_sigma(self, sigma: Sigma) -> Code:
        return min((self._sigma(sigma, most_right) for most_right in range(8)), key=len)

    def _read_schedule(self, target: Word, rounds_ago: int) -> Code:
        """Leaves X just past the word."""
        return [
            op("mov", X, Z),
            op("subi", X, f"lo8({self.constants} + {self.size * rounds_ago})"),
            op("andi", X, str(self.size * BLOCK_WORDS - 1)),
            op("clr", X + 1),
            *_add((X, X + 1), (BLOCK, BLOCK + 1)),
            *(op("ld", register, "X+") for register in reversed(target)),
        ]

    def _extend_schedule(self) -> Code:
        """total = W[t] - W[t - 16]"""
        return [
            *self._read_schedule(self.total, 7),
            *self._read_schedule(self.word, 15),
            *self._add_sigma(self.variant.small_sigma0),
            *self._read_schedule(self.word, 2),
            *self._add_sigma(self.variant.small_sigma1),
        ]

    def _move_on(self, variables: str, byte: int) -> Code:
        """Moves a byte of three variables on by one, by way of `word` and the start of `mixed`."""
        registers = self.word[byte], *self.mixed[:2]
        places = [self._at(variable, byte) for variable in variables]
        return [
            *(op("ldd", r, place) for r, place in zip(registers, places[:-1], strict=True)),
            *(op("std", place, r) for r, place in zip(registers, places[1:], strict=True)),
        ]

    def _round(self) -> Code:
        total, (second, third) = self.total, self.mixed[:2]
        code = [*self._read_schedule(self.word, BLOCK_WORDS), *_add(total, self.word)]
        code += [op("st", "-X", register) for register in total]
        code += [*(op("lpm", register, "Z+") for register in self.word), *_add(total, self.word)]
        code += [*self._load(self.word, "h"), *_add(total, self.word)]
        for i, e in enumerate(self.word):  # Ch(e, f, g) = ((f ^ g) & e) ^ g
            code += [*self._move_on("efgh", i), op("eor", second, third), op("and", second, e)]
            code += [op("eor", second, third), _add_byte(i, total[i], second)]
        code += self._add_sigma(self.variant.big_sigma1)
        code += [*self._load(self.word, "d"), *_add(self.word, total), *self._store("e", self.word)]
        for i, a in enumerate(self.word):  # Maj(a, b, c) = ((b ^ a) & (c ^ a)) ^ a
            code += [*self._move_on("abcd", i), op("eor", second, a), op("eor", third, a)]
            code += [op("and", second, third), op("eor", second, a), _add_byte(i, total[i], second)]
        return [*code, *self._add_sigma(self.variant.big_sigma0), *self._store("a", total)]

    def _compare_round(self, number: int) -> Code:
        address = f"{self.constants} + {self.size * number}"
        return [
            op("cpi", Z, f"lo8({address})"),
            op("ldi", SPARE, f"hi8({address})"),
            op("cpc", Z + 1, SPARE),
        ]

    def _rounds(self) -> Code:
        low, high = self.total[:2]
        return [
            op("ldi", Z, f"lo8({self.constants})"),
            op("ldi", Z + 1, f"hi8({self.constants})"),
            "1:",
            op("clr", low),
            op("clr", high),
            *(op("movw", pair, low) for pair in self.total[2::2]),
            op("rjmp", "3f"),
            "2:",
            *self._compare_round(BLOCK_WORDS),
            op("brlo", "1b"),
            *self._extend_schedule(),
            "3:",
            *self._round(),
            *self._compare_round(self.variant.rounds),
            op("breq", "4f"),
            op("rjmp", "2b"),
            "4:",
        ]

    def _for_each_variable(self, body: Code) -> Code:
        count = op("ldi", SPARE, str(len(VARIABLES)))
        return [count, "5:", *body, op("dec", SPARE), op("brne", "5b")]

    def compress(self) -> Code:
        saved = [register for register in CALLEE_SAVED if register >= self.total[0]]
        keep = [*self._load(self.word, "a"), *(op("push", r) for r in reversed(self.word))]
        feed = [*self._load(self.total, "a"), *(op("pop", r) for r in self.word)]
        feed += [*_add(self.total, self.word), *self._store("a", self.total)]
        state_size = self.size * len(VARIABLES)
        return [
            *(op("push", register) for register in saved),
            op("movw", Y, 24),
            op("movw", BLOCK, 22),
            *self._for_each_variable([*keep, *isa.advance(Y, self.size)]),
            *isa.advance(Y, -state_size),
            *self._rounds(),
            *isa.advance(Y, state_size),
            *self._for_each_variable([*isa.advance(Y, -self.size), *feed]),
            *(op("pop", register) for register in reversed(saved)),
            op("clr", 1),
            op("ret"),
        ]


def functions(variant: Variant) -> list[str]:
    return [function(f"mk_{variant.name}_compress", _Kernel(variant).compress())]
