"""A proof, by intervals, that the microcode's unreduced numbers fit their registers.

The unit is the modulus m, from 2^9 up. rtl/ecc/mk_ecc_core.v makes R at least 16 (m - 1), and a
register holds anything below R / 2 in magnitude.
"""

from collections.abc import Mapping, Sequence

from .assembler import REGISTERS, Instruction, Opcode

Interval = tuple[float, float]

_SMALLEST = 2**9
_R = 16 * (1 - 1 / _SMALLEST)
_ZERO = 0.0, 0.0
_SMALL = {"ONE": 1, "THREE": 3, "TWELVE": 12, "HUNDRED_EIGHT": 108}
_ROUNDS = 200


def _hull(*intervals: Interval) -> Interval:
    return min(low for low, _ in intervals), max(high for _, high in intervals)


class _Machine:
    def __init__(self, reduction: Interval) -> None:
        self.reduction = reduction  # what Montgomery's reduction adds to a product
        self.accumulator = self.factor = _ZERO
        # X and Y have passed their range checks.
        self.values = dict.fromkeys((*REGISTERS, "P", "B"), (0.0, 1.0))
        self.values |= {name: (0.0, value / _SMALLEST) for name, value in _SMALL.items()}

    def _product(self, operand: Interval) -> Interval:
        if max(map(abs, operand)) + 1 >= _R / 2:  # a partial sum is at most that
            raise ValueError("a multiplicand in the ECC core's microcode may be too large")
        corners = [a * b / _R for a in self.factor for b in operand]
        return min(corners) + self.reduction[0], max(corners) + self.reduction[1]

    def run(self, instructions: Sequence[Instruction]) -> None:
        for opcode, name in instructions:
            low, high = total = self.accumulator
            operand = self.values[name]
            match opcode:
                case Opcode.ADD:
                    total = low + operand[0], high + operand[1]
                case Opcode.SUBTRACT:
                    total = low - operand[1], high - operand[0]
                case Opcode.MULTIPLY:
                    self.factor = total
                    total = self._product(operand)
                case Opcode.MULTIPLY_AGAIN:
                    total = self._product(operand)
                case Opcode.MULTIPLY_IF_BIT:
                    self.factor = total
                    total = _hull(total, self._product(operand))
                case Opcode.LIFT:
                    total = 0.0, 1.0
                case Opcode.COPY:
                    self.values[name] = total
                case Opcode.STORE:
                    self.values[name], total = total, _ZERO
                case _:
                    total = _ZERO
            if max(map(abs, total)) >= _R / 2:
                raise ValueError(f"{opcode.name} {name} may overflow in the ECC core's microcode")
            self.accumulator = total

    def repeat(self, instructions: Sequence[Instruction], swapped: Sequence[str] = ()) -> None:
        """Widens the intervals until one more round stays within them."""
        for _ in range(_ROUNDS):
            self.values |= {name: _hull(*map(self.values.__getitem__, swapped)) for name in swapped}
            before = dict(self.values)
            self.run(instructions)
            self.values = {name: _hull(before[name], self.values[name]) for name in before}
            if self.values == before:
                return
        raise ValueError("the numbers in a loop of the ECC core's microcode keep growing")


def check(parts: Mapping[str, Sequence[Instruction]]) -> None:
    """The scalar is left out: it stays below 3.5 n, and the bits that it sheds are not needed."""

    def field_work(part: str) -> list[Instruction]:
        return [step for step in parts[part] if step.operand not in ("K", "N")]

    for reduction in ((0.0, 1.0), (-1.0, 0.0)):
        machine = _Machine(reduction)
        machine.run(field_work("check"))
        machine.run(parts["start"])
        machine.values["Y"] = -machine.values["Y"][1], machine.values["Y"][1]  # the recoding
        machine.repeat(field_work("ladder"), swapped=("XQ", "XR"))
        machine.run(parts["denominator"])
        machine.repeat(parts["power"])
        machine.run(parts["finish"])
