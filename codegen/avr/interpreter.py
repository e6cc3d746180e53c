"""Runs a program of field operations; codegen/formulas.py gives the encoding."""

from collections.abc import Mapping

from ..program import Opcode
from . import isa
from .convention import RESULT, enter, leave
from .isa import Code, X, Z, op

SAVED_SLOTS, SAVED_PROGRAM = 0, 2  # in the caller's part of the frame
SCRATCH, SIZE, FIRST_BYTE, SECOND_BYTE, SLOTS = 18, 19, 20, 21, 22


def _address(pair: int, index: int) -> Code:
    """pair = the slot whose number is in the low four bits of a register."""
    return [
        op("andi", index, "15"),
        op("mul", index, SIZE),
        op("movw", pair, SLOTS),
        op("add", pair, isa.PRODUCT_LOW),
        op("adc", pair + 1, isa.PRODUCT_HIGH),
    ]


def run(size: int, kernels: Mapping[Opcode, str], frame_size: int) -> Code:
    """The C function (slots, program). Its branches depend on the opcodes alone."""
    code = [
        *enter(frame_size),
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
    return [*code, op("rjmp", f".L{last.name}"), ".Lleave:", *leave(frame_size)]
