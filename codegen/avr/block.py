"""The AVR's own steps, and when a block stores its results."""

from collections.abc import Iterable, Sequence

from ..kernel.dataflow import FRAME, ZERO, Block, Carry, Number, Place, Step, Word
from . import isa


class AvrBlock(Block):
    word_bits = 8

    def __init__(self) -> None:
        super().__init__()
        self._outputs: dict[Word, Place] = {}

    def fetch(self, values: Sequence[Word]) -> None:
        """Load inputs now, while Z points at their region."""
        for value in values:
            if value.home and value.home.region != FRAME:
                self._emit(Step("fetch", sources=(value,)))

    def constant(self, value: int) -> Word:
        if value == 0:
            return ZERO
        result = Word()
        self._emit(Step("ldi", (result,), immediate=value))
        return result

    def multiply(self, left: Word, right: Word, *, buffered: bool) -> Number:
        """Two bytes. Unless buffered, they last only until the next multiplication."""
        product = (Word(register=isa.PRODUCT_LOW), Word(register=isa.PRODUCT_HIGH))
        self._emit(Step("mul", product, (left, right), carry_out=Carry()))
        if not buffered:
            return list(product)
        copy = (Word(), Word())
        self._emit(Step("movw", copy, product))
        return list(copy)

    def lowest_bit(self, value: Word) -> Carry:
        return self._with_carry("lsr", None, value)[1]

    def odd_mask(self, value: Word) -> Word:
        return self.mask(self.lowest_bit(value))

    def halve(self, number: Number, top: Carry | None = None) -> Number:
        result: Number = []
        for value in reversed(number):
            shifted, top = self._with_carry("ror" if top else "lsr", top, value)
            result.insert(0, shifted)
        return result

    def shift_left(self, number: Number, bits: int) -> Number:
        """Up by a whole byte, then down a bit at a time."""
        number = [ZERO, *number]
        for _ in range(8 - bits):
            number = self.halve(number)
        return number

    def output(self, values: Sequence[Word], region: str, offset: int = 0) -> None:
        self.need(values)
        for index, value in enumerate(values):
            self._outputs[value] = Place(region, offset + index)

    def store(self, values: Sequence[Word], region: str, offset: int) -> None:
        """At once, which spills nothing. Only for a result that overlaps no operand."""
        for index, value in enumerate(values):
            self._emit(Step("store", sources=(value,), place=Place(region, offset + index)))

    def finish(self) -> list[Step]:
        return _place_stores(super().finish(), self._outputs)


def _place_stores(steps: list[Step], outputs: dict[Word, Place]) -> list[Step]:
    """Store each output as soon as it may be.

    A store through Z waits for the last read through Z. So the result may overlap the operands,
    and Z does not swing between them.
    """
    last_read = max(
        index
        for index, step in enumerate(steps)
        if any(source.home and source.home.region != FRAME for source in step.sources)
    )
    waiting = dict(outputs)
    placed: list[Step] = []

    def store(values: Iterable[Word], z_is_free: bool) -> None:
        for value in values:
            if value in waiting and (z_is_free or waiting[value].region == FRAME):
                placed.append(Step("store", sources=(value,), place=waiting.pop(value)))

    for index, step in enumerate(steps):
        # An earlier result has been spilled, so its store waits until it is read anyway.
        store(step.sources, index > last_read)
        placed.append(step)
        store(step.results, index >= last_read)
    store(list(waiting), z_is_free=True)
    return placed
