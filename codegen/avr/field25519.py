"""The kernels modulo 2^255 - 19. codegen/curve25519/field.py gives their bounds and the method."""

from functools import partial

from ..curve25519.field import A24_FACTORS, DELTA, NAME, SIZE
from ..curve25519.formulas import ADD_SCALED
from ..kernel import chains
from ..kernel.dataflow import ZERO, Number, Word, number_at
from ..output import Files
from ..program import Opcode
from . import interpreter, products
from .allocator import Routine
from .block import AvrBlock
from .convention import RESULT, assembly_file, from_c, function
from .isa import ZERO_REGISTER, Code, X, Y, op

TOP = SIZE - 1
SHORT_ROW = 4  # products that wait in registers at once
HELD = range(3, 19)  # the registers of a sum's bytes
OPERAND, PENDING, SPARE, KEPT_Y = 19, 20, 21, 22


def _short_row(block: AvrBlock, low: Number, factor: Word, high: Number, carried: Number) -> Number:
    """low + factor * high + carried, a byte longer than high. Two bytes may be carried in only if
    the first product has room for them.

    The even products lie end to end, and so do the odd ones after the carried byte.
    """
    length = len(high)
    block.need([*high, *low])
    direct = length - 2 if length > 2 else None  # is added straight from r1:r0, so it comes last
    order = sorted(range(length), key=lambda i: i == direct)
    terms = {i: block.multiply(factor, high[i], buffered=i != direct) for i in order}
    if len(carried) == 2:
        terms[0], carried = chains.add(block, terms[0], carried)[0], []
    evens = [byte for i in range(0, length, 2) for byte in terms[i]]
    odds = chains.padded(carried, 1) + [byte for i in range(1, length, 2) for byte in terms[i]]
    total = [*low, terms[length - 1][1]]
    for addend in (evens, odds) if length > 1 or carried else (evens,):
        total, _ = chains.add(block, total, addend[:length])
        block.need(total)
    return total


def _row(block: AvrBlock, low: Number, factor: Word, high: Number, carried: Number) -> Number:
    result: Number = []
    for start in range(0, len(high), SHORT_ROW):
        part = slice(start, start + SHORT_ROW)
        *done, last = _short_row(block, low[part], factor, high[part], carried)
        result, carried = result + done, [last]
    return result + carried


def _cut(block: AvrBlock, top: Number) -> tuple[Word, Number]:
    """The lowest seven bits, and the rest, which is a bit shorter than its bytes."""
    (doubled, *excess), _ = chains.add(block, top, top)
    return block.halve([doubled])[0], excess


def _reduce(early: int, block: AvrBlock, wide: Number) -> Number:
    """The top `early` bytes come first."""
    low, high, split = wide[:SIZE], wide[SIZE:], SIZE - early
    block.need(high[split:])
    factor = block.constant(2 * DELTA)
    upper = _row(block, low[split:], factor, high[split:], [])
    top, (excess,) = _cut(block, upper[-2:])
    folded = block.multiply(excess, block.constant(DELTA), buffered=True)
    *lower, carried = _row(block, low[:split], factor, high[:split], folded)
    return lower + chains.add(block, [*upper[:-2], top], [carried])[0]


def _add_scaled(width: int, block: AvrBlock) -> Number:
    """b + 254 (256 a + 223 a), in one pass over the operands. The fold is a second pass."""
    a, b = number_at("a", SIZE), number_at("b", SIZE)
    first, second = block.constant(A24_FACTORS[0] - 256), block.constant(A24_FACTORS[1])
    total: Number = []
    inner_carry: Number = []
    outer_carry: Number = []
    for start in range(0, SIZE, width):
        part = slice(start, start + width)
        *inner, last = _row(block, [ZERO, *a][:SIZE][part], first, a[part], inner_carry)
        inner_carry = [last]
        *outer, last = _row(block, b[part], second, inner, outer_carry)
        total, outer_carry = total + outer, [last]
    inner, _ = chains.add(block, [a[TOP], ZERO], inner_carry)
    top, excess = _cut(
        block, total[TOP:] + _short_row(block, [ZERO] * 2, second, inner, outer_carry)
    )
    folded = _short_row(block, [ZERO] * 3, block.constant(DELTA), excess, [])
    return chains.add(block, [*total[:TOP], top], folded[:3])[0]


def _top_of_sum(top: int) -> Code:
    return [
        *(
            op("add", top, OPERAND),
            op("sbc", PENDING, PENDING),
            op("andi", PENDING, str(2 * DELTA)),
        ),
        *(op("lsl", top), op("sbc", SPARE, SPARE), op("andi", SPARE, str(DELTA)), op("lsr", top)),
        op("add", PENDING, SPARE),
    ]


def _top_of_difference(top: int) -> Code:
    """SPARE is set if the right byte is at least the left one, and PENDING if it is larger."""
    return [
        *(op("cp", OPERAND, top), op("sbc", SPARE, SPARE), op("com", SPARE)),
        *(op("sub", top, OPERAND), op("sbc", PENDING, PENDING)),
        *(op("mov", OPERAND, PENDING), op("eor", OPERAND, SPARE), op("andi", OPERAND, "0x80")),
        *(op("eor", top, OPERAND), op("andi", SPARE, str(DELTA)), op("andi", PENDING, str(DELTA))),
        op("add", PENDING, SPARE),
    ]


def _linear(first: str, later: str, top_of: Code) -> Routine:
    """A sum or a difference. PENDING is what each run of bytes owes to those before it."""
    top = HELD[-1]  # the shorter run leaves it alone
    code: Code = [op("movw", KEPT_Y, Y), op("movw", Y, RESULT), op("ldd", top, f"Z+{TOP}")]
    code += [op("adiw", X, str(TOP)), op("ld", OPERAND, "X"), op("sbiw", X, str(TOP)), *top_of]
    code.append(op("mov", RESULT, top))
    for start in range(0, TOP, len(HELD)):
        run = HELD[: TOP - start]
        code += [op("ld", byte, "Z+") for byte in run]
        code += [op(first, run[0], PENDING), *(op(later, byte, ZERO_REGISTER) for byte in run[1:])]
        code.append(op("sbc", PENDING, PENDING))
        for byte in run:
            code += [op("ld", OPERAND, "X+"), op(first if byte == run[0] else later, byte, OPERAND)]
            code.append(op("st", "Y+", byte))
        code += [op("sbc", PENDING, ZERO_REGISTER), op("neg", PENDING)]
    code += [op(first, RESULT, PENDING), op("st", "Y", RESULT), op("movw", Y, KEPT_Y)]
    return Routine(code, 0)


def file() -> Files:
    reducers = [partial(_reduce, early) for early in (1, 8, 16)]
    kernels = {
        Opcode.MUL: ("mul", products.routine(SIZE, reducers, is_square=False)),
        Opcode.SQR: ("sqr", products.routine(SIZE, reducers, is_square=True)),
        Opcode.ADD: ("add", _linear("add", "adc", _top_of_sum(HELD[-1]))),
        Opcode.SUB: ("sub", _linear("sub", "sbc", _top_of_difference(HELD[-1]))),
        ADD_SCALED: ("add_scaled", products.kernel(*(partial(_add_scaled, w) for w in (4, 8)))),
    }
    labels = {opcode: f"mk_avr_{NAME}_{name}" for opcode, (name, _) in kernels.items()}
    functions = []
    for opcode, (name, routine) in kernels.items():
        functions += [
            function(labels[opcode], [*routine.code, op("ret")]),
            function(
                f"mk_{NAME}_{name}", from_c([op("MK_CALL", labels[opcode])], routine.frame_size)
            ),
        ]
    wide = number_at("a", 2 * SIZE)
    reduce = products.kernel(*(partial(reducer, wide=wide) for reducer in reducers))
    functions.append(function(f"mk_{NAME}_reduce", from_c(reduce.code, reduce.frame_size)))
    frame_size = max(routine.frame_size for _, routine in kernels.values())
    functions.append(function(f"mk_{NAME}_run", interpreter.run(SIZE, labels, frame_size)))
    return assembly_file(f"{NAME}_avr", "Arithmetic modulo 2^255 - 19.", functions)
