"""What tells SHA-256's compression function from SHA-512's (FIPS 180-4, section 4.1)."""

from typing import NamedTuple

VARIABLES = "abcdefgh"
BLOCK_WORDS = 16


class Sigma(NamedTuple):
    """The exclusive or of a word's rotations to the right, and of its shift if there is one."""

    rotations: tuple[int, ...]
    shift: int | None = None

    @property
    def amounts(self) -> tuple[int, ...]:
        return (*self.rotations, self.shift) if self.shift else self.rotations


class Variant(NamedTuple):
    bits: int
    rounds: int
    big_sigma0: Sigma
    big_sigma1: Sigma
    small_sigma0: Sigma
    small_sigma1: Sigma

    @property
    def name(self) -> str:
        return f"sha{self.bits}"

    @property
    def title(self) -> str:
        return f"SHA-{self.bits}"

    @property
    def word_size(self) -> int:
        return self.bits // 64

    def state_offset(self, variable: str, byte: int) -> int:
        """Where a little-endian core has this byte: the state is 32-bit words, high half first."""
        return self.word_size * VARIABLES.index(variable) + (byte + 4) % self.word_size


SHA256 = Variant(
    256, 64, Sigma((2, 13, 22)), Sigma((6, 11, 25)), Sigma((7, 18), 3), Sigma((17, 19), 10)
)
SHA512 = Variant(
    512, 80, Sigma((28, 34, 39)), Sigma((14, 18, 41)), Sigma((1, 8), 7), Sigma((19, 61), 6)
)
