"""The kernels of one prime field."""

from ..curves import Curve
from ..fields import Reduction
from ..formulas import Opcode
from ..output import Files
from . import fold, interpreter, modular, product
from .convention import LEFT, RESULT, Frame, assembly_file, function
from .isa import WORD_BITS, Code, Memory, op

_REDUCERS = {Reduction.FOLD: fold.reduce, Reduction.MONTGOMERY: modular.reduce_montgomery}


def _copy(source: Memory, target: Memory, words: int) -> Code:
    return [op("mov", source.word(index), target.word(index)) for index in range(words)]


def file(curve: Curve) -> Files:
    if curve.bits % WORD_BITS:
        raise ValueError(f"{curve.name}: the MSP430 back end needs a whole number of words")
    frame = Frame(curve.bits // WORD_BITS)
    prefix = f"mk_msp430_{curve.name}_"
    kernels = {
        "product": product.multiply(frame.in_kernel),
        "square": product.square(frame.in_kernel),
        "reduce": _REDUCERS[curve.reduction](curve, frame.in_kernel),
        "add": modular.add(curve),
        "sub": modular.subtract(curve),
        "half": modular.halve(curve),
    }
    call = {name: op("call", f"#{prefix}{name}") for name in kernels}
    keep_result = op("mov", RESULT, frame.result)
    operations = {
        Opcode.HALF: [call["half"]],
        Opcode.ADD: [call["add"]],
        Opcode.SUB: [call["sub"]],
        Opcode.SQR: [keep_result, call["square"], call["reduce"]],
        Opcode.MUL: [keep_result, call["product"], call["reduce"]],
    }
    copy_in = _copy(Memory(LEFT), frame.wide, 2 * frame.words)
    copy_out = [
        op("mov", frame.result, RESULT),
        *_copy(frame.wide, Memory(RESULT), 2 * frame.words),
    ]
    from_c = {
        **{opcode.name.lower(): frame.around(body) for opcode, body in operations.items()},
        "product": frame.around([keep_result, call["product"], *copy_out]),
        "reduce": frame.around([keep_result, *copy_in, call["reduce"]]),
        "run": interpreter.run(frame, operations),
    }
    return assembly_file(
        f"{curve.name}_msp430",
        f"Arithmetic modulo {curve.name}'s prime.",
        [
            *(function(prefix + name, [*code, op("ret")]) for name, code in kernels.items()),
            *(function(f"mk_{curve.name}_{name}", code) for name, code in from_c.items()),
        ],
    )
