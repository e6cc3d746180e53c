"""The ways to multiply on each instruction set, and the unreduced products of one size."""

from collections.abc import Callable
from functools import partial

from ..kernel.dataflow import Number, number_at
from ..output import Files
from . import columns, halfwords, umaal
from .block import ArmBlock
from .convention import assembly_file, from_c, function
from .isa import Isa
from .routine import Routine
from .tuning import Tuning

Computation = Callable[[ArmBlock], Number]


def multiplications(isa: Isa, size: int) -> list[Computation]:
    a, b = number_at("a", size), number_at("b", size)
    if isa.is_narrow:
        return [partial(halfwords.multiply, left=a, right=b, chunk=chunk) for chunk in (0, 2, 4)]
    if isa.is_thumb2:
        width = size if size <= 5 else 4
        choices = [(0,), (0, 1, 2, 3), (0, 1, 2, 3, 4), (0, 2), (0, 1, 2, 3, 7), range(size)]
        return [partial(umaal.multiply, left=a, right=b, width=width, fresh=f) for f in choices]
    return [partial(columns.multiply, left=a, right=b)]


def squarings(isa: Isa, size: int) -> list[Computation]:
    a = number_at("a", size)
    if isa.is_narrow:
        return [partial(halfwords.square, number=a, chunk=chunk) for chunk in (0, 2, 4)]
    return [partial(umaal.square if isa.is_thumb2 else columns.square, number=a)]


def store(compute: Computation, block: ArmBlock) -> None:
    block.store(compute(block), "result")


def entry_point(isa: Isa, computations: list[Computation], tuning: Tuning, key: str) -> list[str]:
    """A C function that stores the result. `key` names its choices in the tuning."""
    routine = Routine(isa, [partial(store, c) for c in computations], is_function=False)
    return from_c(isa, tuning.code(f"{isa.name} {key}", routine, 0.02))


def file(isa: Isa, bits: int, tuning: Tuning) -> Files:
    ways = {"product": multiplications(isa, bits // 32), "square": squarings(isa, bits // 32)}
    functions = [
        function(f"mk_{name}_{bits}", entry_point(isa, computations, tuning, f"{bits} {name}"))
        for name, computations in ways.items()
    ]
    return assembly_file(isa, f"product_{bits}", f"Unreduced products of {bits} bits.", functions)
