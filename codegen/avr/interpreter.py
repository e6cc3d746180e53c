"""Runs a program of field operations; codegen/formulas.py gives the encoding."""

from collections.abc import Mapping, Sequence

from ..program import Formula, Opcode
from . import isa
from .convention import RESULT, enter, leave
from .isa import Code, X, Z, op

SAVED_SLOTS, SAVED_PROGRAM = 0, 2  # in the caller's part of the frame
SCRATCH, SIZE, FIRST_BYTE, SECOND_BYTE, SLOTS = 18, 19, 20, 21, 22
OFFSETS = 18, 19, 20  # of a compiled operation's slots


def _address(pair: int, index: int) -> Code:
    """pair = the slot whose number is in the low four bits of a register."""
    return [
        op("andi", index, "15"),
        op("mul", index, SIZE),
        op("movw", pair, SLOTS),
        op("add", pair, isa.PRODUCT_LOW),
        op("adc", pair + 1, isa.PRODUCT_HIGH),
    ]


def _from_offsets(opcode: Opcode, kernel: str) -> Code:
    """A way into a kernel that takes offsets into the slots instead of addresses."""
    pointers = _pointers(opcode)
    code: Code = [f".L{opcode.name}_at:", *isa.load_pair(RESULT, SAVED_SLOTS)]
    code += [op("movw", pair, RESULT) for pair in pointers[1:]]
    for pair, offset in zip(pointers, OFFSETS, strict=False):
        code += [op("add", pair, offset), op("adc", pair + 1, isa.ZERO_REGISTER)]
    return [*code, op("MK_JUMP", kernel)]


def _pointers(opcode: Opcode) -> tuple[int, ...]:
    """In the order of an operation's slots."""
    return (RESULT, Z) if opcode in (Opcode.SQR, Opcode.HALF) else (RESULT, Z, X)


def _compiled(formula: Formula, size: int) -> Code:
    """Eight bytes an operation, and half the interpreter's cycles between two kernels."""
    lowest = min(slot for _, *slots in formula.operations for slot in slots)
    code: Code = [f".L{formula.name}:", *isa.advance(24, lowest * size)]
    code += isa.save_pair(24, SAVED_SLOTS)
    for opcode, *slots in formula.operations:
        for register, slot in zip(OFFSETS, slots[: len(_pointers(opcode))], strict=False):
            if (offset := (slot - lowest) * size) > 0xFF:
                raise ValueError(f"{formula.name}: its slots span more than a byte's offset")
            code.append(op("ldi", register, str(offset)))
        code.append(op("rcall", f".L{opcode.name}_at"))
    return [*code, op("rjmp", ".Lleave")]


def _jump_if_program_is(formula: Formula) -> Code:
    address, other = f"mk_formula_{formula.name}", f".Lnot_{formula.name}"
    code: Code = [op("cpi", 22, f"lo8({address})"), op("ldi", SCRATCH, f"hi8({address})")]
    code += [op("cpc", 23, SCRATCH), op("brne", other), op("rjmp", f".L{formula.name}")]
    return [*code, f"{other}:"]


def run(
    size: int, kernels: Mapping[Opcode, str], frame_size: int, compiled: Sequence[Formula] = ()
) -> Code:
    """The C function (slots, program). Its branches depend on the program alone."""
    code = [
        *enter(frame_size),
        *(line for formula in compiled for line in _jump_if_program_is(formula)),
        *isa.save_pair(24, SAVED_SLOTS),
        op("movw", Z, 22),
        op("rjmp", ".Lfetch"),
    ]
    code += [".Ldone:", op("rjmp", ".Lleave")]
    for opcode in (Opcode.HALF, Opcode.ADD, Opcode.SQR, Opcode.SUB, Opcode.MUL):
        code += [f".L{opcode.name}:", op("MK_CALL", kernels[opcode]), op("rjmp", ".Lnext")]
    code[-1:] = [".Lnext:", *isa.load_pair(Z, SAVED_PROGRAM)]
    code += [
        ".Lfetch:",
        op("lpm", FIRST_BYTE, "Z+"),
        op("cpi", FIRST_BYTE, "0"),
        op("breq", ".Ldone"),
        op("lpm", SECOND_BYTE, "Z+"),
        *isa.save_pair(Z, SAVED_PROGRAM),
        *isa.load_pair(SLOTS, SAVED_SLOTS),
        op("ldi", SIZE, str(size)),
        op("mov", SCRATCH, SECOND_BYTE),
        *_address(X, SCRATCH),
        op("swap", SECOND_BYTE),
        *_address(Z, SECOND_BYTE),
        op("mov", SCRATCH, FIRST_BYTE),
        *_address(RESULT, SCRATCH),
    ]
    *ordered, last = sorted(Opcode)
    for opcode in ordered:
        code += [op("cpi", FIRST_BYTE, str(opcode + 1 << 4)), op("brlo", f".L{opcode.name}")]
    code += [op("rjmp", f".L{last.name}"), ".Lleave:", *leave(frame_size)]
    for formula in compiled:
        code += _compiled(formula, size)
    for opcode in sorted({each.opcode for formula in compiled for each in formula.operations}):
        code += _from_offsets(opcode, kernels[opcode])
    return code
