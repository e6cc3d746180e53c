"""The ECC core's instructions, and the translation of formulas into them.

The core has one accumulator, which is 0 between statements. So in a formula, which has Python's
syntax, only the left side of an operator may be compound.
"""

import ast
from enum import IntEnum
from typing import NamedTuple

# XQ and XR differ in the lowest bit, which the flag inverts. The constants have the highest.
REGISTERS = ("XQ", "XR", "M", "YP", "X", "Y", "K")
CONSTANTS = ("P", "N", "B", "OFFSET", "ONE", "THREE", "TWELVE", "HUNDRED_EIGHT")
OPERANDS = {name: number for number, name in (*enumerate(REGISTERS), *enumerate(CONSTANTS, 8))}


class Opcode(IntEnum):
    """The first four take a cycle for each digit, and one more. The others take one."""

    MULTIPLY = 0  # the accumulator becomes the factor, and then factor * operand / R
    MULTIPLY_AGAIN = 1  # the same, with the last factor
    MULTIPLY_IF_BIT = 2  # takes one cycle and does nothing, if this round's bit of p - 2 is 0
    LIFT = 3  # adds the operand for as long as the accumulator is negative
    ADD = 4
    SUBTRACT = 5
    SUBTRACT_IF_FLAG = 6
    COPY = 7  # to the operand. All that follow clear the accumulator
    STORE = 8
    STORE_SCALAR = 9  # and sets the flag if the bit that is due is 0
    FLAG_IF_NEGATIVE = 10
    REQUIRE_NEGATIVE = 11  # or else it is an error, and the core wipes itself
    REPEAT_LADDER = 12  # clears the flag
    REPEAT_POWER = 13
    STOP = 14


class Instruction(NamedTuple):
    opcode: Opcode
    operand: str = REGISTERS[0]


class Statement(NamedTuple):
    text: str
    instructions: list[Instruction]


_OPERATORS: dict[tuple[type, str | None], Opcode] = {
    (ast.Add, None): Opcode.ADD,
    (ast.Sub, None): Opcode.SUBTRACT,
    (ast.Sub, "if_flag"): Opcode.SUBTRACT_IF_FLAG,
    (ast.Mult, None): Opcode.MULTIPLY,
    (ast.Mult, "if_bit"): Opcode.MULTIPLY_IF_BIT,
}


def _value(node: ast.expr) -> list[Instruction]:
    match node:
        case ast.Constant(0):
            return []
        case ast.Name(name):
            return [Instruction(Opcode.ADD, name)]
        case ast.Call(ast.Name("lift"), [value]):
            return [*_value(value), Instruction(Opcode.LIFT, "P")]
        case ast.BinOp(ast.Name("FACTOR"), ast.Mult(), ast.Name(name)):
            return [Instruction(Opcode.MULTIPLY_AGAIN, name)]
        case ast.BinOp(left, operator, ast.Name(name)):
            return [*_value(left), Instruction(_OPERATORS[type(operator), None], name)]
        case ast.BinOp(left, operator, ast.Call(ast.Name(condition), [ast.Name(name)])):
            return [*_value(left), Instruction(_OPERATORS[type(operator), condition], name)]
    raise ValueError(f"the ECC core cannot compute {ast.unparse(node)}")


def _instructions(node: ast.stmt) -> list[Instruction]:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("next_bit"), [value])):
            return [*_value(value), Instruction(Opcode.STORE_SCALAR, name)]
        case ast.Assign([ast.Name(name)], value) if name in REGISTERS:
            return [*_value(value), Instruction(Opcode.STORE, name)]
        case ast.Expr(ast.Call(ast.Name(action), values)):
            computed = [instruction for value in values for instruction in _value(value)]
            return [*computed, Instruction(Opcode[action.upper()])]
    raise ValueError(f"the ECC core cannot run {ast.unparse(node)}")


def assemble(formula: str) -> list[Statement]:
    """A statement that starts from the last one's result finds it in the accumulator."""
    statements: list[Statement] = []
    for node in ast.parse(formula).body:
        instructions = _instructions(node)
        opcode, operand = instructions[0]
        last = statements[-1].instructions if statements else []
        if opcode == Opcode.ADD and last[-1:] == [(Opcode.STORE, operand)]:
            last[-1] = Instruction(Opcode.COPY, operand)
            del instructions[0]
        statements.append(Statement(ast.unparse(node), instructions))
    return statements
