"""GF(2^m) in a polynomial basis. Bit i of an integer is the coefficient of x^i."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class BinaryField:
    name: str
    bits: int
    terms: tuple[int, ...]  # the modulus is x^bits plus these powers of x

    @property
    def field_size(self) -> int:
        return (self.bits + 7) // 8

    @property
    def modulus(self) -> int:
        return sum(1 << power for power in (self.bits, *self.terms))

    def mul(self, a: int, b: int) -> int:
        product = 0
        for position in range(a.bit_length()):
            product ^= (a >> position & 1) * b << position
        while high := product >> self.bits:
            for power in (self.bits, *self.terms):
                product ^= high << power
        return product

    def divide(self, a: int, b: int) -> int:
        """The binary algorithm keeps b / a = u / g = v / h, until u is 1."""
        u, v, g, h = b, self.modulus, a, 0
        while u > 1:
            if u & 1:
                if u < v:
                    u, v, g, h = v, u, h, g
                u, g = u ^ v, g ^ h
            u, g = u >> 1, (g ^ self.modulus if g & 1 else g) >> 1
        return g

    @property
    def trace_bits(self) -> list[int]:
        """The powers of x whose trace is 1, by Newton's identities on the modulus."""
        traces = [self.bits % 2]
        gaps = [self.bits - power for power in self.terms]
        for k in range(1, self.bits):
            traces.append((sum(traces[k - gap] for gap in gaps if gap < k) + k * (k in gaps)) % 2)
        return [power for power, trace in enumerate(traces) if trace]
