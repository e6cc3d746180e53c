"""The formulas of X25519 and Ed25519, in the form that codegen/formulas.py describes."""

from ..program import SLOTS, Formula, Opcode, Operation

# This field has no halving. Its unrolled kernels take that opcode for right + a24 left.
ADD_SCALED = Opcode.HALF

# The accumulator is (X / Z, Y / Z), and x y = E H / Z. The operand is y + x, y - x, 2 d x y and 2,
# all times one factor.
EDWARDS_SLOTS = ("Y", "X", "Z", "E", "H", "SUM", "GAP", "CROSS", "TWO")
# The ladder's points are X / Z and X1 / Z1, and U is their difference.
LADDER_SLOTS = ("U", "X", "Z", "X1", "Z1", "A24", "T0", "T1")


def _ladder(name: str, contract: str, text: str) -> Formula:
    return Formula(name, contract, text, dict(zip(LADDER_SLOTS, SLOTS, strict=False)))


def _edwards(name: str, contract: str, text: str) -> Formula:
    return Formula(name, contract, text, dict(zip(EDWARDS_SLOTS, SLOTS, strict=False)))


_SUMS = "T0 = X + Z; T1 = X - Z"
_DOUBLING = "T1 = T1^2; T0 = T0^2; Z = T0 - T1; X = Z * A24; X = X + T1; Z = Z * X; X = T0 * T1"

LADDER_STEP = _ladder(
    "ladder_step",
    "Adds X / Z to X1 / Z1, and doubles it. 5M + 4S and a product by a24: RFC 7748, section 5.",
    f"""
    {_SUMS}; X = X1 + Z1; Z = X1 - Z1; X = X * T1; Z = Z * T0
    X1 = Z + X; Z1 = Z - X; X1 = X1^2; Z1 = Z1^2; Z1 = Z1 * U
    {_DOUBLING}
    """,
)
DOUBLE = _edwards(
    "double",
    "Doubles any point. 3M + 4S: RFC 8032, section 5.1.4, less the product E H.",
    """
    E = X + Y; E = E^2; Y = Y^2; X = X^2; H = X + Y; Y = X - Y; E = H - E
    Z = Z^2; Z = Z + Z; Z = Z + Y; X = E * Z; Z = Z * Y; Y = Y * H
    """,
)
ADD = _edwards(
    "add",
    "Adds any operand whose TWO is 1, and uses it up. 7M: the same section.",
    """
    CROSS = CROSS * E; CROSS = CROSS * H; E = Y + X; Y = Y - X; Y = Y * GAP; H = E * SUM
    E = H - Y; H = H + Y; Y = Z + CROSS; Z = Z - CROSS; X = E * Z; Z = Z * Y; Y = Y * H
    """,
)

FORMULAS = (
    LADDER_STEP,
    _ladder("ladder_double", "Doubles X / Z.", f"{_SUMS}; {_DOUBLING}"),
    DOUBLE,
    ADD,
    _edwards("absorb_factor", "Prepares to add an operand whose TWO is not 1.", "Z = Z * TWO"),
    _edwards("negate_cross", "TWO = -CROSS.", "TWO = CROSS - CROSS; TWO = TWO - CROSS"),
    _edwards(
        "to_operand",
        "From CROSS = d: the operand becomes the accumulator's point.",
        """
        CROSS = CROSS + CROSS; CROSS = CROSS * E; CROSS = CROSS * H
        SUM = Y + X; GAP = Y - X; TWO = Z + Z
        """,
    ),
    _edwards("to_montgomery", "X / Z = (1 + y) / (1 - y).", "X = Z + Y; Z = Z - Y"),
    _edwards("to_affine", "X and Y times Z.", "X = X * Z; Y = Y * Z"),
    _edwards(
        "root_start",
        "From Z = 1 and CROSS = d: x^2 = E / H, and SUM = E H.",
        "E = Y^2; H = E * CROSS; H = H + Z; E = E - Z; SUM = E * H",
    ),
    _edwards("square_x", "X = X^2.", "X = X^2"),
    _edwards("x_times_sum", "X = X SUM.", "X = X * SUM"),
    _edwards("x_times_gap", "X = X GAP.", "X = X * GAP"),
    _edwards(
        "root_finish",
        "From X = SUM^((p - 5) / 8): H = 0 if the new X is a root of E / H, and E = 0 if it is one "
        "of -E / H.",
        "X = X * E; GAP = X^2; GAP = GAP * H; H = GAP - E; E = GAP + E",
    ),
    _edwards("negate_x", "X = -X.", "E = X - X; X = E - X"),
)

# Those of the inner loops, which a back end may compile to code, with the slots that they give.
COMPILED = ((LADDER_STEP, "X Z X1 Z1"), (DOUBLE, "X Y Z E H"), (ADD, "X Y Z E H"))


def slot(formula: Formula, name: str) -> int:
    return SLOTS.index(formula.aliases[name])


def with_add_scaled(formula: Formula) -> list[Operation]:
    """Its operations, with each product by a24 and the sum that follows it made one."""
    a24 = slot(formula, "A24") if "A24" in formula.aliases else None
    operations: list[Operation] = []
    for operation in formula.operations:
        if operations and operations[-1].right == a24:
            product = operations.pop()
            assert operation[:3] == (Opcode.ADD, product.result, product.result)
            operation = operation._replace(opcode=ADD_SCALED, left=product.left)
        operations.append(operation)
    return operations
