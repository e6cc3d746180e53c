"""The kernels of one prime field."""

from collections.abc import Callable
from functools import partial

from ..curves import Curve
from ..fields import Reduction
from ..formulas import Opcode
from ..kernel import modular
from ..kernel.dataflow import Number, number_at
from ..output import Files
from . import hybrid, interpreter, isa, karatsuba, split
from .allocator import Routine
from .block import AvrBlock
from .convention import RESULT, assembly_file, fastest, from_c, function
from .isa import Y, Z, op

LONGEST_UNSPLIT = 20  # bytes: a row, its running sum and two buffers then fill every register
WIDEST_HYBRID_COLUMN = 5


def _kernel(*computations: Callable[[AvrBlock], Number]) -> Routine:
    def build(compute: Callable[[AvrBlock], Number], block: AvrBlock) -> None:
        block.output(compute(block), "result")

    return fastest(partial(build, compute) for compute in computations)


def _keep(_: AvrBlock, product: Number) -> Number:
    return product


class Field:
    def __init__(self, curve: Curve) -> None:
        self.curve, self.size = curve, curve.field_size
        chunks = (4,) if curve.reduction is Reduction.MONTGOMERY else (0,)
        self.reducers: list[split.Consumer] = [
            partial(modular.reduce, curve, chunk) for chunk in chunks
        ]
        self.helpers: dict[bool, str] = {}
        self.reduce = _kernel(*(partial(self._reduce, reducer) for reducer in self.reducers))
        self.shared = {
            Opcode.SQR: self._karatsuba(self.reducers, is_square=True),
            Opcode.ADD: _kernel(
                *(partial(self._linear, modular.add, chunk) for chunk in (0, 16, 20))
            ),
            Opcode.SUB: _kernel(
                *(partial(self._linear, modular.subtract, chunk) for chunk in (0, 16, 20))
            ),
            Opcode.HALF: _kernel(
                lambda block: modular.halve(block, curve, number_at("a", self.size))
            ),
        }

    def _private(self, operation: str) -> str:
        return f"mk_avr_{self.curve.name}_{operation.lower()}"

    def _public(self, operation: str) -> str:
        return f"mk_{self.curve.name}_{operation.lower()}"

    def _operands(self) -> tuple[Number, Number]:
        return number_at("a", self.size), number_at("b", self.size)

    def _reduce(self, reducer: split.Consumer, block: AvrBlock) -> Number:
        return reducer(block, number_at("a", 2 * self.size))

    def _linear(self, operation: Callable[..., Number], chunk: int, block: AvrBlock) -> Number:
        return operation(block, self.curve, *self._operands(), chunk)

    def _karatsuba(self, consumers: list[split.Consumer], *, is_square: bool) -> Routine:
        if self.size > LONGEST_UNSPLIT:
            name = self._private("sqr_half" if is_square else "mul_half")
            half = split.half_routine(self.size // 2, is_square)
            self.helpers[is_square] = function(name, [*half.code, op("ret")])
            return split.routine(self.size, is_square, name, half, consumers)

        def product(consume: split.Consumer, block: AvrBlock) -> Number:
            return consume(block, karatsuba.multiply(block, *reversed(self._operands())))

        def square(consume: split.Consumer, chunk: int, rows: int, block: AvrBlock) -> Number:
            return consume(block, karatsuba.square(block, self._operands()[0], chunk, rows))

        if is_square:
            shapes = [(chunk, rows) for chunk in (0, self.size // 2) for rows in (1, 2, 3)]
            return _kernel(*(partial(square, c, *shape) for c in consumers for shape in shapes))
        return _kernel(*(partial(product, consume) for consume in consumers))

    def _entry_points(self, operation: str, routine: Routine) -> list[str]:
        """The kernel itself, and a way in from C."""
        private = self._private(operation)
        return [
            function(private, [*routine.code, op("ret")]),
            function(self._public(operation), from_c([op("MK_CALL", private)], routine.frame_size)),
        ]

    def _strategy_file(self, strategy: str, functions: list[str], mul: Routine) -> Files:
        kernels = {Opcode.MUL: mul, **self.shared}
        frame_size = max(routine.frame_size for routine in kernels.values())
        run = interpreter.run(
            self.size, {opcode: self._private(opcode.name) for opcode in kernels}, frame_size
        )
        return assembly_file(
            f"{self.curve.name}_avr_{strategy}",
            f"Multiplication modulo {self.curve.name}'s prime: {strategy}.",
            [*functions, *self._entry_points("mul", mul), function(self._public("run"), run)],
            f"MK_MULTIPLY == MK_MULTIPLY_{strategy.upper()}",
        )

    def shared_file(self) -> Files:
        functions = [self.helpers[True]] if True in self.helpers else []
        for opcode, routine in self.shared.items():
            functions += self._entry_points(opcode.name, routine)
        functions += self._entry_points("reduce", self.reduce)
        return assembly_file(
            f"{self.curve.name}_avr", f"Arithmetic modulo {self.curve.name}'s prime.", functions
        )

    def karatsuba_file(self) -> Files:
        product = self._karatsuba([_keep], is_square=False)
        mul = self._karatsuba(self.reducers, is_square=False)
        functions = [self.helpers[False]] if False in self.helpers else []
        functions.append(
            function(self._public("product"), from_c(product.code, product.frame_size))
        )
        return self._strategy_file("karatsuba", functions, mul)

    def hybrid_file(self, width: int | None) -> Files:
        """With no width given, the widest that divides the operands."""
        widths = range(2, WIDEST_HYBRID_COLUMN + 1)
        width = max(d for d in widths if self.size % d == 0) if width is None else width
        if width not in widths:
            raise ValueError(f"the hybrid column width must be 2 to {widths[-1]}, not {width}")
        product = _kernel(lambda block: hybrid.multiply(block, *self._operands()[::-1], width))
        wide = max(product.frame_size, self.reduce.frame_size)  # the product lies above both frames
        code = [
            *(op("push", RESULT), op("push", RESULT + 1)),
            *(
                op("movw", RESULT, Y),
                *isa.advance(RESULT, wide),
                op("MK_CALL", self._private("product")),
            ),
            *(op("pop", RESULT + 1), op("pop", RESULT)),
            *(op("movw", Z, Y), *isa.advance(Z, wide), op("MK_CALL", self._private("reduce"))),
        ]
        functions = self._entry_points("product", product)
        return self._strategy_file("hybrid", functions, Routine(code, wide + 2 * self.size))
