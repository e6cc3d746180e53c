"""The formulas of the inner loops as code instead of programs.

Products are calls. Sums are inline, and take what the operations before them left in registers.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..fields import PrimeField
from ..formulas import COMPILED
from ..kernel import modular
from ..kernel.dataflow import Number, Place, Word
from ..program import SLOTS, Formula, Opcode, Operation
from .block import ArmBlock, Callee
from .isa import WORD, Isa
from .routine import Routine

NARROW_REACH = 32  # words that a Thumb-1 load reaches from its pointer
WINDOWS = ("first", "second", "third")

Inline = Callable[[ArmBlock, Opcode, Number, Number], Number]  # an operation that is not a call


class _Compiler:
    def __init__(
        self, size: int, products: Mapping[Opcode, Callee], inline: Inline, block: ArmBlock
    ) -> None:
        self.size, self.products, self.inline, self.block = size, products, inline, block

    def _place(self, slot: int, word: int = 0) -> Place:
        offset = slot * self.size + word
        window, offset = divmod(offset, NARROW_REACH) if self.block.isa.is_narrow else (0, offset)
        return Place(WINDOWS[window], offset)

    def _must_store(self, slot: int, later: list[Operation], results: set[int]) -> bool:
        """Is the slot's value read by or after the next call, or is it one of the results?"""
        is_past_call = False
        for operation in later:
            is_past_call = is_past_call or operation.opcode in self.products
            if is_past_call and slot in (operation.left, operation.right):
                return True
            if operation.result == slot:
                return False
        return slot in results

    def _store(self, slot: int, value: Number) -> None:
        # Thumb-1 stores word by word, and a slot may lie across two windows.
        group = 1 if self.block.isa.is_narrow else self.size
        for start in range(0, self.size, group):
            self.block.store(value[start : start + group], *self._place(slot, start))

    def build(self, operations: list[Operation], results: set[int]) -> None:
        values: dict[int, Number] = {}
        for index, (opcode, result, left, right) in enumerate(operations):
            if callee := self.products.get(opcode):
                slots = [result, left, right][bool(callee.given) : 2 if opcode is Opcode.SQR else 3]
                value = self.block.call(callee, [self._place(slot) for slot in slots])
                values.clear()
            else:
                for slot in (left, right):
                    values.setdefault(
                        slot, [Word(home=self._place(slot, i)) for i in range(self.size)]
                    )
                value = self.inline(self.block, opcode, values[left], values[right])
            if value:
                values[result] = value
                if self._must_store(result, operations[index + 1 :], results):
                    self._store(result, value)
                self.block.need(value)


def aim_windows(isa: Isa) -> list[str]:
    """From the slots' address in r0, the addresses that the compiled code expects."""
    step = WORD * NARROW_REACH
    return (
        ["movs r1, r0", f"adds r1, #{step}", "movs r2, r1", f"adds r2, #{step}"]
        if isa.is_narrow
        else []
    )


def compile_operations(
    isa: Isa,
    size: int,
    operations: list[Operation],
    results: set[int],
    products: Mapping[Opcode, Callee],
    inlines: Sequence[Inline],
) -> Routine:
    """For elements of `size` words. Each of the `inlines` makes one variant."""

    def build(inline: Inline, block: ArmBlock) -> None:
        _Compiler(size, products, inline, block).build(operations, results)

    windows = WINDOWS if isa.is_narrow else WINDOWS[:1]
    return Routine(isa, [partial(build, inline) for inline in inlines], windows, is_function=False)


def _sum(
    field: PrimeField, chunk: int, block: ArmBlock, opcode: Opcode, left: Number, right: Number
) -> Number:
    if opcode is Opcode.HALF:
        return modular.halve(block, field, left)
    operation = modular.add if opcode is Opcode.ADD else modular.subtract
    return operation(block, field, left, right, chunk)


def compile_formula(
    isa: Isa, field: PrimeField, formula: Formula, products: Mapping[Opcode, Callee]
) -> Routine:
    size, results = field.field_size // WORD, set(map(SLOTS.index, COMPILED[formula.name]))
    sums = [partial(_sum, field, chunk) for chunk in (0, 4)]
    return compile_operations(isa, size, formula.operations, results, products, sums)
