"""The products and squares of one size, which every field of that size shares."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from ..kernel.dataflow import Number, number_at
from ..output import Files
from . import hybrid, karatsuba, split
from .allocator import Routine
from .block import AvrBlock
from .convention import TRIAL_SEEDS, assembly_file, fastest, from_c, function
from .isa import op

# In bytes. A product's row, its running sum and two buffers then fill every register. A square's
# rows shrink as they go, which pays for the first ones' spills.
LONGEST_UNSPLIT = {"product": 20, "square": 24}
HYBRID_WIDTHS = range(2, 6)


def kernel(*computations: Callable[[AvrBlock], Number]) -> Routine:
    """The fastest of these, with its result stored."""

    def build(compute: Callable[[AvrBlock], Number], block: AvrBlock) -> None:
        block.output(compute(block), "result")

    return fastest(partial(build, compute) for compute in computations)


@cache
def _half(size: int, is_square: bool) -> tuple[str, Routine]:
    name = f"mk_avr_{'square' if is_square else 'product'}_{4 * size}"
    return name, split.half_routine(size // 2, is_square)


def routine(size: int, consumers: Sequence[split.Consumer], *, is_square: bool) -> Routine:
    """Karatsuba on `size` bytes, fused with the best of the consumers."""
    if size > LONGEST_UNSPLIT["square" if is_square else "product"]:
        return split.routine(size, is_square, *_half(size, is_square), consumers)

    def product(consume: split.Consumer, block: AvrBlock) -> Number:
        return consume(block, karatsuba.multiply(block, number_at("b", size), number_at("a", size)))

    def square(consume: split.Consumer, chunk: int, rows: int, block: AvrBlock) -> Number:
        return consume(block, karatsuba.square(block, number_at("a", size), chunk, rows))

    if is_square:
        shapes = [(chunk, rows) for chunk in (0, size // 2) for rows in (1, 2, 3)]
        return kernel(*(partial(square, c, *shape) for c in consumers for shape in shapes))
    return kernel(*(partial(product, consume) for consume in consumers))


def _for_c(name: str, body: Routine) -> str:
    return function(name, from_c(body.code, body.frame_size))


def karatsuba_file(bits: int) -> Files:
    size, functions = bits // 8, []
    for name, is_square in (("product", False), ("square", True)):
        if size > LONGEST_UNSPLIT[name]:
            half_name, half = _half(size, is_square)
            functions.append(function(half_name, [*half.code, op("ret")]))
        unreduced = routine(size, [lambda _, product: product], is_square=is_square)
        functions.append(_for_c(f"mk_{name}_{bits}", unreduced))
    return assembly_file(f"product_{bits}_avr", f"Karatsuba on {bits} bits.", functions)


def hybrid_file(bits: int, width: int | None) -> Files:
    """With no width given, the widest that divides the operands."""
    size = bits // 8
    width = max(d for d in HYBRID_WIDTHS if size % d == 0) if width is None else width
    if width not in HYBRID_WIDTHS:
        raise ValueError(f"the hybrid column width must be 2 to {HYBRID_WIDTHS[-1]}, not {width}")
    a, b = number_at("a", size), number_at("b", size)
    builders = {
        "product": partial(hybrid.multiply, left=b, right=a, width=width),
        "square": partial(hybrid.square, number=a, width=width),
    }
    routines = {name: fastest([build], seeds=TRIAL_SEEDS) for name, build in builders.items()}
    return assembly_file(
        f"hybrid_{bits}_avr",
        f"Hybrid multiplication on {bits} bits, in columns of {width} bytes.",
        [_for_c(f"mk_hybrid_{name}_{bits}", body) for name, body in routines.items()],
    )
