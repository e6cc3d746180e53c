"""Gives registers and frame slots to a block's values.

Evicts the value that is needed last (Belady). `movw` needs an aligned pair, and no simple rule
keeps pairs free, so close choices are made by a seeded random source and the caller keeps the
best of several seeds.
"""

import random
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..kernel.dataflow import FRAME, ZERO, Place, Step, Word
from . import isa
from .isa import Code, Z, op

COMMUTATIVE = {"add", "adc", "and", "eor"}
NEVER = 1 << 30


@dataclass(frozen=True)
class Pointer:
    """Where a region's address comes from."""

    register: int | None  # the pair that holds it on entry; None if it is on top of the stack
    slot: int = 0  # two bytes of the frame that may keep it


@dataclass(frozen=True)
class Routine:
    code: Code
    frame_size: int

    @property
    def cycles(self) -> int:
        return isa.cycles(self.code)


@dataclass(eq=False)
class _Slot:
    """A byte of the frame, busy from one line of code to another."""

    first: int
    last: int
    offset: int | None = None


@dataclass
class _FrameAccess:
    is_store: bool
    register: int
    slot: _Slot


def _fixed_register(value: Word) -> int | None:
    return isa.ZERO_REGISTER if value is ZERO else value.register


@dataclass
class _Allocator:
    steps: list[Step]
    pointers: Mapping[str, Pointer]
    chance: random.Random
    lines: list[isa.Line | _FrameAccess] = field(default_factory=list)
    holder: dict[int, Word] = field(default_factory=dict)
    register_of: dict[Word, int] = field(default_factory=dict)
    slot_of: dict[Word, _Slot] = field(default_factory=dict)
    slots: list[_Slot] = field(default_factory=list)
    regions_visited: list[str] = field(default_factory=list)
    now: int = 0

    def __post_init__(self) -> None:
        multiplies = any(step.mnemonic == "mul" for step in self.steps)
        self.registers = [r for r in range(2 if multiplies else 0, isa.Y) if r != isa.ZERO_REGISTER]
        self.clean_bias = 1 + 2 * self.chance.random()
        self.patience = self.chance.choice((60, 120, 240, NEVER))
        self.uses: dict[Word, list[int]] = defaultdict(lambda: [NEVER])  # to come, the next last
        self.z_plan: list[str | None] = []
        region = None
        for index, step in enumerate(self.steps):
            for source in step.sources:
                if source.home and source.home.region == FRAME:
                    if source not in self.slot_of:
                        self._new_slot(source, _Slot(-1, -1, source.home.offset))
                elif source.home and (step.mnemonic == "fetch" or source not in self.uses):
                    region = source.home.region
                self.uses[source].insert(1, index)
            self.z_plan.append(region)

    def _new_slot(self, value: Word, slot: _Slot) -> _Slot:
        self.slots.append(slot)
        self.slot_of[value] = slot
        return slot

    def _next_use(self, value: Word) -> int:
        return self.uses[value][-1]

    def _is_clean(self, value: Word) -> bool:
        """Can it be loaded again at its next use with no store now?"""
        if value in self.slot_of:
            return True
        return value.home is not None and self.z_plan[self._next_use(value)] == value.home.region

    def _urgency(self, value: Word) -> float:
        return (self.now - self._next_use(value)) * (
            self.clean_bias if self._is_clean(value) else 1
        )

    def _bind(self, value: Word, register: int) -> None:
        self.holder[register] = value
        self.register_of[value] = register

    def _release(self, value: Word) -> int:
        register = self.register_of.pop(value)
        del self.holder[register]
        return register

    def _evict(self, value: Word) -> int:
        if not self._is_clean(value):
            slot = self._new_slot(value, _Slot(len(self.lines), len(self.lines)))
            self.lines.append(_FrameAccess(True, self.register_of[value], slot))
        return self._release(value)

    def _is_free(self, register: int) -> bool:
        return register not in self.holder and register in self.registers

    def _take(self, keep: tuple[Word, ...], lowest: int = 0) -> int:
        """A free register, if possible one that breaks up no free pair."""
        free = [r for r in self.registers if r >= lowest and r not in self.holder]
        if free:
            return min(free, key=lambda r: (self._is_free(r ^ 1), self.chance.random()))
        victims = [v for r, v in self.holder.items() if r >= lowest and v not in keep]
        return self._evict(min(victims, key=self._urgency))

    def _through_z(self, place: Place) -> str:
        if self.regions_visited[-1:] != [place.region]:
            pointer = self.pointers[place.region]
            if pointer.register is None:
                if place.region in self.regions_visited:
                    raise ValueError(f"the address of {place.region} can be popped only once")
                self.lines += [op("pop", Z), op("pop", Z + 1)]
            elif self.regions_visited:
                self.lines += isa.load_pair(Z, pointer.slot)
            self.regions_visited.append(place.region)
        return f"Z+{place.offset}"

    def _load(self, value: Word, keep: tuple[Word, ...]) -> int:
        if (fixed := _fixed_register(value)) is not None:
            return fixed
        if value not in self.register_of:
            register = self._take(keep)
            if value in self.slot_of:
                slot = self.slot_of[value]
                slot.last = max(slot.last, len(self.lines))
                self.lines.append(_FrameAccess(False, register, slot))
            elif value.home:
                address = self._through_z(value.home)
                self.lines.append(op("ldd", register, address))
            else:
                raise ValueError("a value is used before it is computed")
            self._bind(value, register)
        return self.register_of[value]

    def _is_idle(self, register: int) -> bool:
        """Is it free, or held by a value that would not outlast the coming rows anyway?"""
        value = self.holder.get(register)
        return value is None or self._next_use(value) - self.now > self.patience

    def _buffer_product(self, step: Step) -> None:
        pairs = [
            r for r in self.registers if r % 2 == 0 and self._is_idle(r) and self._is_idle(r + 1)
        ]
        pairs.sort(key=lambda r: (r in self.holder) + (r + 1 in self.holder))
        for register in (pairs[0], pairs[0] + 1) if pairs else ():
            if register in self.holder:
                self._evict(self.holder[register])
        while len(self.registers) - len(self.holder) < 2:
            self._evict(min(self.holder.values(), key=self._urgency))
        pairs = [
            r for r in self.registers if r % 2 == 0 and self._is_free(r) and self._is_free(r + 1)
        ]
        if pairs:
            low = pairs[0]
        else:
            # One move frees a pair, and leaves the registers tidier than two plain moves would.
            lone = [r for r in self.registers if self._is_free(r) and r ^ 1 in self.holder]
            hole = min(lone, key=lambda _: self.chance.random())
            refuge = next(r for r in self.registers if self._is_free(r) and r != hole)
            moved = self.holder[hole ^ 1]
            self.lines.append(op("mov", refuge, self._release(moved)))
            self._bind(moved, refuge)
            low = hole & ~1
        self.lines.append(op("movw", low, isa.PRODUCT_LOW))
        self._bind(step.results[0], low)
        self._bind(step.results[1], low + 1)

    def _frees_a_pair(self, value: Word) -> bool:
        return self._is_free(self.register_of[value] ^ 1)

    def _overwrite(self, step: Step, registers: list[int]) -> None:
        """An instruction whose result replaces its first operand."""
        choices = range(len(step.sources) if step.mnemonic in COMMUTATIVE else 1)
        movable = [i for i in choices if _fixed_register(step.sources[i]) is None]
        dying = [i for i in movable if self._next_use(step.sources[i]) == NEVER]
        is_full = len(self.holder) == len(self.registers)
        victim = min(self.holder.values(), key=self._urgency) if is_full and not dying else None
        evicted = [i for i in movable if step.sources[i] is victim]
        if dying:
            first = min(dying, key=lambda i: self._frees_a_pair(step.sources[i]))
            target = self._release(step.sources[first])
        elif evicted:
            first = evicted[0]
            target = self._evict(step.sources[first])
        else:
            first, target = 0, self._take(step.sources)
            self.lines.append(op("mov", target, registers[0]))
        mnemonic = "lsr" if step.mnemonic == "restore" else step.mnemonic
        self.lines.append(op(mnemonic, target, *registers[:first], *registers[first + 1 :]))
        self._bind(step.results[0], target)

    def _store(self, value: Word, register: int, place: Place) -> None:
        if place.region == FRAME:
            slot = self._new_slot(value, _Slot(len(self.lines), NEVER, place.offset))
            self.lines.append(_FrameAccess(True, register, slot))
        else:
            address = self._through_z(place)
            self.lines.append(op("std", address, register))

    def run(self) -> None:
        for index, step in enumerate(self.steps):
            self.now = index
            for source in step.sources:
                self.uses[source].pop()
            registers = [self._load(source, step.sources) for source in step.sources]
            if step.place:
                self._store(step.sources[0], registers[0], step.place)
            elif step.mnemonic == "mul":
                self.lines.append(op("mul", *registers))
            elif step.mnemonic == "movw":
                self._buffer_product(step)
            elif step.mnemonic == "mask":
                register = self._take(())
                self.lines.append(op("sbc", register, register))
                self._bind(step.results[0], register)
            elif step.mnemonic == "ldi":
                register = self._take((), isa.FIRST_IMMEDIATE_REGISTER)
                self.lines.append(op("ldi", register, f"0x{step.immediate:02x}"))
                self._bind(step.results[0], register)
            elif step.mnemonic != "fetch":
                self._overwrite(step, registers)
            for value in (*step.sources, *step.results):
                if value in self.register_of and self._next_use(value) == NEVER:
                    self._release(value)

    def entry(self) -> Code:
        """Keep the addresses that are needed later, and point Z at the first region."""
        code: Code = []
        for region, pointer in self.pointers.items():
            if pointer.register is not None and region in self.regions_visited[1:]:
                code += isa.save_pair(pointer.register, pointer.slot)
        first = self.pointers[self.regions_visited[0]].register
        return code if first in (Z, None) else [*code, op("movw", Z, first or 0)]


def _lay_out(slots: list[_Slot], reserved: set[int]) -> int:
    """Give each spill the lowest offset that is free all its life; return the frame's size."""
    tenants: dict[int, list[_Slot]] = defaultdict(list)
    for slot in sorted(slots, key=lambda slot: slot.offset is None):
        if slot.offset is None:
            slot.offset = 0
            while slot.offset in reserved or any(
                other.first < slot.last and slot.first < other.last
                for other in tenants[slot.offset]
            ):
                slot.offset += 1
        tenants[slot.offset].append(slot)
    size = max([*tenants, *reserved], default=-1) + 1
    if size > isa.DISPLACEMENTS:
        raise FrameOverflowError(f"a frame of {size} bytes is out of Y's reach")
    return size


class FrameOverflowError(ValueError):
    """The block keeps too much alive at once."""


def allocate(steps: list[Step], pointers: Mapping[str, Pointer], floor: int, seed: int) -> Routine:
    """Turn steps into instructions. The frame's first `floor` bytes are the caller's."""
    allocator = _Allocator(steps, pointers, random.Random(seed))
    allocator.run()
    reserved = set(range(floor))
    for pointer in pointers.values():
        if pointer.slot:
            reserved |= {pointer.slot, pointer.slot + 1}
    frame_size = _lay_out(allocator.slots, reserved)
    code = allocator.entry()
    for line in allocator.lines:
        if isinstance(line, _FrameAccess):
            address = f"Y+{line.slot.offset}"
            is_store, register = line.is_store, line.register
            code.append(op("std", address, register) if is_store else op("ldd", register, address))
        else:
            code.append(line)
    return Routine(code, frame_size)
