"""The kernels of one prime field."""

from collections.abc import Callable
from functools import partial

from ..fields import PrimeField, Reduction
from ..formulas import ladder_step
from ..kernel import modular
from ..kernel.dataflow import Number, number_at
from ..output import Files
from ..program import Opcode
from . import fold, interpreter, products
from .allocator import Routine
from .convention import assembly_file, from_c, function
from .isa import op
from .products import kernel

_REDUCERS = {Reduction.FOLD: fold.reduce, Reduction.MONTGOMERY: modular.reduce}

# The fields that are fused, and the bytes that their reductions take at a time. Any number gives
# right code, and these were the fastest.
CHUNKS = {"secp160r1": 7, "secp192r1": 4, "secp224r1": 8, "secp256k1": 4, "secp256r1": 6}
CHEAP_SQUARES = 24  # bytes; from here on, a square and four sums cost less than a product


def _kernels(field: PrimeField) -> dict[str, Routine]:
    size = field.field_size
    a, b = number_at("a", size), number_at("b", size)
    reducer = partial(_REDUCERS[field.reduction], field, CHUNKS[field.name])

    def linear(operation: Callable[..., Number]) -> Routine:
        return kernel(
            *(partial(operation, field=field, left=a, right=b, chunk=c) for c in (0, 16, 20))
        )

    return {
        "mul": products.routine(size, [reducer], is_square=False),
        "sqr": products.routine(size, [reducer], is_square=True),
        "add": linear(modular.add),
        "sub": linear(modular.subtract),
        "half": kernel(lambda block: modular.halve(block, field, a)),
        "reduce": kernel(lambda block: reducer(block, number_at("a", 2 * size))),
    }


def file(field: PrimeField) -> Files:
    """Each kernel, its way in from C, and the interpreter over them."""
    private, public = f"mk_avr_{field.name}_", f"mk_{field.name}_"
    kernels, functions = _kernels(field), []
    for name, routine in kernels.items():
        functions += [
            function(private + name, [*routine.code, op("ret")]),
            function(public + name, from_c([op("MK_CALL", private + name)], routine.frame_size)),
        ]
    frame_size = max(kernels[opcode.name.lower()].frame_size for opcode in Opcode)
    labels = {opcode: private + opcode.name.lower() for opcode in Opcode}
    compiled = [ladder_step(by_squares=field.field_size >= CHEAP_SQUARES)]
    run = interpreter.run(field.field_size, labels, frame_size, compiled)
    functions.append(function(f"{public}run", run))
    return assembly_file(f"{field.name}_avr", f"Arithmetic modulo {field.name}'s prime.", functions)
