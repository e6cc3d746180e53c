"""Every formula for the Koblitz curves.

Points are in lambda coordinates (Oliveira, López, Aranha and Rodríguez-Henríquez, "Lambda
coordinates for binary elliptic curves", 2013): lambda = x + y / x. The operand is (PX, PL), and
the accumulator is (X / Z, L / Z). Negation adds 1 to lambda.
"""

from dataclasses import dataclass

from ..output import Files, header, source
from ..program import Formula, Opcode, Operation

# Nothing is halved in a binary field. That opcode is a product whose right operand is that of the
# product before it, unchanged, so a kernel that tabulates it may keep its table.
MUL_AGAIN = Opcode.HALF

# X0, L0... are the variable base's table, and its first slots serve others as T1 and T2.
SLOTS = ("PX", "PL", "X", "L", "Z", "T0", *(f"{c}{entry}" for entry in range(4) for c in "XL"))


@dataclass(frozen=True)
class BinaryFormula(Formula):
    def _slot(self, name: str) -> int:
        return SLOTS.index({"T1": "X0", "T2": "L0", "Y": "L", "PY": "PL"}.get(name, name))

    @property
    def operations(self) -> list[Operation]:
        operations, tabulated = [], None
        for operation in super().operations:
            is_again = operation.opcode == Opcode.MUL and operation.right == tabulated
            operations.append(operation._replace(opcode=MUL_AGAIN) if is_again else operation)
            if operation.opcode == Opcode.MUL:
                tabulated = operation.right
            if operation.result == tabulated:
                tabulated = None
        return operations


def _formula(name: str, contract: str, text: str) -> Formula:
    return BinaryFormula(f"binary_{name}", contract, text)


def _doubling(a: int) -> Formula:
    return _formula(
        f"double_{a}",
        f"The accumulator doubled, for a = {a}; Z = 0 stays 0. 4M + 4S.",
        f"""
        X = X * Z; T0 = L * Z; X = X^2; Z = Z^2; L = L^2; L = L + T0; {"L = L + Z" * a}
        T0 = T0 * L; Z = Z * L; T0 = T0 + X; X = L^2; L = T0 + X; L = L + Z
        """,
    )


_TO_PLAIN = "T0 = L + X; Y = T0 * X"

BINARY_FORMULAS = (
    _formula("to_affine", "From an inverted Z: (X, L) = (x, lambda).", "X = X * Z; L = L * Z"),
    _formula(
        "export",
        "From an inverted Z: (X, Y) = (x, y), and T0 = y / x.",
        f"X = X * Z; L = L * Z; {_TO_PLAIN}",
    ),
    _formula("export_operand", "The same for the operand.", f"X = PX; L = PL; {_TO_PLAIN}"),
    _formula("compare_x", "T0 = 0 if T1 is X / Z.", "T0 = T1 * Z; T0 = T0 + X"),
    _formula("frobenius", "The accumulator times tau.", "X = X^2; L = L^2; Z = Z^2"),
    _formula("frobenius_thrice", "The same for tau^3.", "X = X^2; L = L^2; Z = Z^2;" * 3),
    _formula("operand_frobenius_twice", "The operand times tau^2.", "PX = PX^2; PL = PL^2;" * 2),
    _formula(
        "add",
        "Adds the operand, and overwrites it. The accumulator is not infinity. Equal points give "
        "X = Z = 0, which is wrong; opposite ones give Z = 0 alone. 8M + 2S.",
        """
        PL = PL * Z; PX = PX * Z; PL = PL + L; T0 = X + PX; T0 = T0^2
        X = X * PL; PX = PX * PL; PL = T0 * PL; X = X * PX
        PX = PX + T0; PX = PX^2; L = L + Z; Z = Z * PL; L = L * PL; L = L + PX
        """,
    ),
    *map(_doubling, (0, 1)),
    _formula(
        "curve_equation",
        "T1 = (L^2 + L Z + a Z^2 + X^2) X^2 + Z^4, which is 0 on the curve.",
        """
        T0 = #A; T1 = Z^2; T0 = T0 * T1; T1 = T1^2; T2 = L + Z; T2 = T2 * L; T0 = T0 + T2
        T2 = X^2; T0 = T0 + T2; T0 = T0 * T2; T1 = T0 + T1
        """,
    ),
    _formula("square_z_eight_times", "Z = Z^256.", "Z = Z^2;" * 8),
    _formula("square_z", "Z = Z^2.", "Z = Z^2"),
    _formula("chain_start", "T0 = PY = Z^2.", "T0 = Z^2; PY = T0; Z = T0"),
    _formula("chain_double", "Z = PY = Z PY.", "Z = Z * PY; PY = Z"),
    _formula("chain_increment", "Z = PY = Z^2 T0.", "Z = Z^2; Z = Z * T0; PY = Z"),
    _formula("half_trace", "Z = Z^4 + X.", "Z = Z^2; Z = Z^2; Z = Z + X"),
    _formula("invert_x", "Z = x, and Y = y.", "Z = PX; Y = PY"),
    _formula(
        "divide_by_x",
        "From Z = 1 / x: PY = y / x, and X = Z = x + a + 1 / x^2.",
        "X = #A; PY = Y * Z; Z = Z^2; X = X + Z; X = X + PX; Z = X",
    ),
    _formula(
        "to_lambda",
        "From PY = y / x: T0 = 0 if the point is on the curve, PL = lambda, and X = Z = x.",
        "T0 = PY^2; T0 = T0 + PY; T0 = T0 + X; PL = PY + PX; X = PX; Z = PX",
    ),
    _formula(
        "half_x",
        "From Z, the lambda of half the operand: T0 = y + Z x.",
        "T0 = PL + PX; T0 = T0 + Z; T0 = T0 * PX",
    ),
    _formula("keep_first", "Entry 1 is the accumulator, its Z in X3.", "X1 = X; L1 = L; X3 = Z"),
    _formula("keep_second", "Entry 2 is the accumulator, its Z in L3.", "X2 = X; L2 = L; L3 = Z"),
    _formula(
        "from_second", "The accumulator is tau times entry 2.", "X = X2^2; L = L2^2; Z = L3^2"
    ),
    _formula(
        "exchange_second",
        "The same, and entry 2 is what the accumulator was.",
        "T0 = X; X = X2^2; X2 = T0; T0 = L; L = L2^2; L2 = T0; T0 = Z; Z = L3^2; L3 = T0",
    ),
    _formula(
        "keep_third",
        "Entry 3 stays in the accumulator, its Z in PX. Z is the product of all three.",
        "PX = Z; Z = Z * X3; Z = Z * L3",
    ),
    _formula(
        "table_to_affine",
        "From that Z inverted: the three entries, affine.",
        """
        PX = PX * Z; T0 = L3 * PX; PX = X3 * PX; X1 = X1 * T0; L1 = L1 * T0
        X2 = X2 * PX; L2 = L2 * PX; Z = Z * X3; Z = Z * L3; X3 = X * Z; L3 = L * Z
        """,
    ),
)


def files() -> Files:
    summary = "Programs for binary fields. codegen/koblitz/formulas.py has them as text."
    declarations = [formula.declaration for formula in BINARY_FORMULAS]
    definitions = [formula.definition for formula in BINARY_FORMULAS]
    return {
        **header(
            "src/koblitz/generated/binary_formulas.h",
            summary,
            "\n\n".join(["#include <stdint.h>", *declarations]),
        ),
        **source(
            "src/koblitz/generated/binary_formulas.c",
            summary,
            "\n".join(
                ['#include "binary_formulas.h"', '#include "../../arch/flash.h"', "", *definitions]
            ),
        ),
    }
