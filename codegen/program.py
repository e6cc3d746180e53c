"""Straight-line programs of field operations, over the slots of a workspace.

A program is stored as two bytes an operation, (opcode << 4 | result, left << 4 | right), and a
zero byte at the end. Each back end runs that form. It may start with loads of constants, as
(LOAD << 4 | slot, constant), which the C library does before it hands the rest on.
"""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

# (PX, PY) is an affine operand, (X, Y, Z) the accumulator, and the rest are temporaries.
SLOTS = ("PX", "PY", "X", "Y", "Z", "T0", "T1", "T2", "T3", "T4", "T5")

# In the order in which they follow each other in flash. The last is not stored: it is the integer
# 1, where ONE is the field's. A field modulo n has only that and P.
CONSTANTS = ("P", "ONE", "R_SQUARED", "A", "B", "GX", "GY", "PLAIN_ONE")
LOAD = 15


class Opcode(IntEnum):
    MUL = 1
    SQR = 2
    ADD = 3
    SUB = 4
    HALF = 5


class Operation(NamedTuple):
    opcode: Opcode
    result: int
    left: int
    right: int


_LOAD = re.compile(r"(\w+) = #(\w+)")
_COPY = re.compile(r"(\w+) = (\w+)")
_STATEMENT = re.compile(r"(\w+) = (\w+) ?([-+*^/]) ?(\w+)")
_OPCODES = {"*": Opcode.MUL, "^": Opcode.SQR, "+": Opcode.ADD, "-": Opcode.SUB, "/": Opcode.HALF}


@dataclass(frozen=True)
class Formula:
    """Besides arithmetic, the text may have `X = #CONSTANT` at its start, `X = 0` and `X = Y`."""

    name: str
    contract: str
    text: str
    aliases: dict[str, str] = field(default_factory=dict)

    def _slot(self, name: str) -> int:
        return SLOTS.index(self.aliases.get(name, name))

    def _statements(self) -> list[str]:
        return list(filter(None, map(str.strip, re.split(r"[;\n]", self.text))))

    @property
    def loads(self) -> list[tuple[int, int]]:
        matches = takewhile(bool, map(_LOAD.fullmatch, self._statements()))
        return [(self._slot(match[1]), CONSTANTS.index(match[2])) for match in matches if match]

    def _read(self, statement: str) -> list[Operation]:
        if match := _COPY.fullmatch(statement):
            # Whatever a slot holds, even if it is no element, it cancels itself.
            slot = self._slot(match[1])
            clear = Operation(Opcode.SUB, slot, slot, slot)
            if match[2] == "0":
                return [clear]
            return [clear, Operation(Opcode.ADD, slot, slot, self._slot(match[2]))]
        match = _STATEMENT.fullmatch(statement)
        if not match or (match[3] in "^/") != (match[4] == "2"):
            raise ValueError(f"{self.name}: cannot read {statement!r}")
        names = match[1], match[2], match[2] if match[4] == "2" else match[4]
        return [Operation(_OPCODES[match[3]], *map(self._slot, names))]

    @property
    def operations(self) -> list[Operation]:
        statements = self._statements()[len(self.loads) :]
        return [operation for statement in statements for operation in self._read(statement)]

    @property
    def declaration(self) -> str:
        return f"/* {self.contract} */\nextern const uint8_t mk_formula_{self.name}[];"

    @property
    def definition(self) -> str:
        pairs = [f"0x{LOAD:x}{slot:x}, 0x{constant:02x}" for slot, constant in self.loads]
        pairs += [f"0x{o.opcode:x}{o.result:x}, 0x{o.left:x}{o.right:x}" for o in self.operations]
        name = f"formula_{self.name}"
        return f"const uint8_t mk_{name}[] MK_FLASH({name}) = {{{', '.join([*pairs, '0'])}}};"
