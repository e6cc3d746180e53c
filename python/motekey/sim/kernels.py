"""A field's kernels (src/arch/kernel.h) as functions of Python integers."""

from ..curves import Curve
from .machine import Call, Machine

OPERATIONS = ("product", "reduce", "mul", "sqr", "add", "sub", "half")


def symbol(curve: Curve, operation: str) -> str:
    if operation.endswith("product"):
        return f"mk_{operation}_{curve.field_bits}"
    return f"mk_{curve.name}_{operation}"


class Kernels:
    def __init__(self, machine: Machine, curve: Curve) -> None:
        self.machine, self.curve = machine, curve
        self.limb_size = machine.call("probe_limb_size").value
        self.element_size = curve.field_size + -curve.field_size % self.limb_size
        self.last_call = Call(0)

    def apply(self, operation: str, *operands: int, overwrite: int | None = None) -> int:
        """`overwrite` is the index of an operand that shares its memory with the result."""
        machine, size = self.machine, self.element_size
        with machine.scope():
            operand_size = 2 * size if operation == "reduce" else size
            inputs = [
                machine.buffer(value.to_bytes(operand_size, "little"), aligned=True)
                for value in operands
            ]
            result_size = 2 * size if operation.endswith("product") else size
            result = (
                machine.buffer(result_size, aligned=True)
                if overwrite is None
                else inputs[overwrite]
            )
            self.last_call = machine.call(symbol(self.curve, operation), result, *inputs)
            return int.from_bytes(machine.read(result)[:result_size], "little")


def expected(curve: Curve, p: int, operation: str, a: int, b: int = 0) -> int:
    """What the contract asks of a kernel, in Python's own arithmetic."""
    if operation.endswith("product"):
        return a * b
    unscale = pow(2, -curve.scale_bits, p)
    values = {
        "reduce": a * unscale,
        "mul": a * b * unscale,
        "sqr": a * a * unscale,
        "add": a + b,
        "sub": a - b,
        "half": a * ((p + 1) // 2),
    }
    return values[operation] % p


def arity(operation: str) -> int:
    return 1 if operation in ("reduce", "sqr", "half") else 2
