"""The ECC core's microcode, in Verilog."""

from pathlib import PurePosixPath

from ...output import Files, banner
from . import bounds
from .assembler import OPERANDS, Opcode, assemble
from .formulas import PARTS

SUMMARY = "The ECC core's microcode. codegen/coproc/ecc/formulas.py explains it."


def files() -> Files:
    parts = {name: assemble(formula) for name, formula in PARTS.items()}
    bounds.check({name: [i for s in part for i in s.instructions] for name, part in parts.items()})
    macros = [f"`define MK_ECC_OP_{opcode.name} 4'd{opcode.value}" for opcode in Opcode]
    macros += [f"`define MK_ECC_AT_{name} 4'd{number}" for name, number in OPERANDS.items()]
    lines, address = [], 0
    for name, statements in parts.items():
        macros.append(f"`define MK_ECC_LABEL_{name.upper()} 8'd{address}")
        for text, instructions in statements:
            lines.append(f"    // {text}")
            for opcode, operand in instructions:
                word = f"{{`MK_ECC_OP_{opcode.name}, `MK_ECC_AT_{operand}}}"
                lines.append(f"    8'd{address}: microcode = {word};")
                address += 1
    function = [
        "function [7:0] microcode(input [7:0] address);",
        "  case (address)",
        *lines,
        "    default: microcode = {`MK_ECC_OP_STOP, 4'd0};",
        "  endcase",
        "endfunction",
    ]
    names = ["`ifndef MK_ECC_NAMES_VH", "`define MK_ECC_NAMES_VH", "", *macros, "", "`endif"]
    return {
        PurePosixPath(f"rtl/ecc/generated/{name}.vh"): banner(SUMMARY) + "\n".join([*text, ""])
        for name, text in (("names", names), ("microcode", function))
    }
