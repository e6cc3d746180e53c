"""The formulas of Menezes and Vanstone's encryption, on a Jacobian accumulator (x, y)."""

from .output import Files, header, source
from .program import Formula

FORMULAS = (
    Formula(
        "ecmv_import",
        "Takes PX and PY from plain integers into the field.",
        "T0 = #R_SQUARED; PX = PX * T0; PY = PY * T0",
    ),
    Formula("ecmv_mask", "The accumulator becomes (PX x, PY y).", "X = X * PX; Y = Y * PY"),
    Formula(
        "ecmv_unmask",
        "It becomes (PX / x, PY / y), over Z = X Y. So one inversion does for all.",
        """
        T0 = Z^2; T1 = T0 * Z; Z = X * Y; PX = PX * T0; PX = PX * Z
        T0 = Z^2; PY = PY * T0; PY = PY * T1; T0 = PX * Y; Y = PY * X; X = T0
        """,
    ),
)


def files() -> Files:
    summary = "Programs of field operations. codegen/ecmv.py has them as text."
    declarations = ["#include <stdint.h>", *(formula.declaration for formula in FORMULAS)]
    includes = '#include "ecmv_formulas.h"\n#include "arch/flash.h"\n'
    definitions = [includes, *(formula.definition for formula in FORMULAS)]
    path = "legacy/ecmv/generated/ecmv_formulas"
    return header(f"{path}.h", summary, "\n\n".join(declarations)) | source(
        f"{path}.c", summary, "\n".join(definitions)
    )
