"""The formulas for y^2 + x y = x^3 + a x^2 + 1, against the chord and tangent rule (SEC 1, 2.2.2).

Only (0, 1) has x = 0, and so no lambda. Its order is 2, so no point of the group of order n, nor a
sum of two, is that point.
"""

from codegen.koblitz.curves import KoblitzCurve
from codegen.koblitz.formulas import SLOTS
from codegen.program import CONSTANTS

from .algebra import Case, Point, Rational
from .workspace import Table, Workspace


def _sum_along(first: Point, other_x: Rational, slope: Rational, a: Rational | int) -> Point:
    x = slope**2 + slope + first[0] + other_x + a
    return x, slope * (first[0] + x) + x + first[1]


def _lambda(point: Point) -> Rational:
    return point[0] + point[1] / point[0]


class _Setting:
    """The accumulator is (x, y), over a z that is not 0. T1 and T2 are the slots X0 and L0."""

    def __init__(self, table: Table, curve: KoblitzCurve) -> None:
        self.case = Case(2, "x y z u v w")
        self.x, self.y, self.z, self.u, self.v, self.w = self.case.variables
        self.first, self.second = (self.x, self.y), (self.u, self.v)
        self.case.assume_nonzero(self.x, self.z, self.u, self.w)
        constants = {CONSTANTS.index("A"): curve.a}
        self.slots = Workspace(self.case, table, SLOTS, constants, None)
        self.accumulate(self.first, self.z)

    def accumulate(self, point: Point, z: Rational) -> None:
        self.slots.put(X=point[0] * z, L=_lambda(point) * z, Z=z)

    def expect(self, point: Point) -> None:
        (z,) = self.slots.get("Z")
        self.case.show_nonzero("Z", z)
        self.slots.expect(X=point[0] * z, L=_lambda(point) * z)

    def invert(self) -> None:
        self.slots.put(Z=1 / self.slots.get("Z")[0])


def doubling(table: Table, curve: KoblitzCurve) -> None:
    """Right for infinity, and for every point whose order is neither 2 nor 4."""
    s, name = _Setting(table, curve), f"double_{curve.a}"
    doubled = _sum_along(s.first, s.x, _lambda(s.first), curve.a)
    s.case.assume_nonzero(doubled[0])
    s.slots.run(name)
    s.expect(doubled)
    s.slots.put(X=s.x, L=s.y, Z=0)
    s.slots.run(name)
    s.slots.expect(Z=0)


def addition(table: Table, curve: KoblitzCurve) -> None:
    """Right for finite points that are not equal, unless they or their sum have the order 2. Equal
    ones, and no others, give X = Z = 0."""
    s = _Setting(table, curve)

    def add(point: Point) -> None:
        s.accumulate(s.first, s.z)
        s.slots.put(PX=point[0], PL=_lambda(point))
        s.slots.run("add")

    add(s.first)
    s.slots.expect(X=0, Z=0)
    add((s.x, s.x + s.y))
    s.slots.expect(Z=0)
    s.case.show_nonzero("X", *s.slots.get("X"))

    s.case.assume_nonzero(s.x + s.u)
    # Both points are on one curve, so the difference of their equations gives its a.
    a = sum(y**2 + x * y + x**3 for x, y in (s.first, s.second)) / (s.x + s.u) ** 2
    total = _sum_along(s.first, s.u, (s.y + s.v) / (s.x + s.u), a)
    s.case.assume_nonzero(total[0])
    add(s.second)
    s.expect(total)


def frobenius(table: Table, curve: KoblitzCurve) -> None:
    """Right for every point that has a lambda, and for infinity."""
    s = _Setting(table, curve)
    for name, power in ("frobenius", 2), ("frobenius_thrice", 8):
        s.accumulate(s.first, s.z)
        s.slots.run(name)
        s.expect((s.x**power, s.y**power))
        s.slots.expect(Z=s.z**power)
    s.slots.put(PX=s.u, PL=_lambda(s.second))
    s.slots.run("operand_frobenius_twice")
    s.slots.expect(PX=s.u**4, PL=_lambda((s.u**4, s.v**4)))
    for name in "from_second", "exchange_second":
        s.accumulate(s.first, s.z)
        s.slots.run("keep_second")
        s.accumulate(s.second, s.w)
        s.slots.run(name)
        s.expect((s.x**2, s.y**2))
    s.slots.expect(X2=s.u * s.w, L2=_lambda(s.second) * s.w, L3=s.w)


def checks(table: Table, curve: KoblitzCurve) -> None:
    """Each gives 0 just if a point with x != 0 is on the curve, or has the given x."""
    s = _Setting(table, curve)
    excess = s.y**2 + s.x * s.y + s.x**3 + curve.a * s.x**2 + 1
    s.slots.run("curve_equation")
    s.slots.expect(X0=excess * s.z**4)
    s.slots.put(X0=s.u)
    s.slots.run("compare_x")
    s.slots.expect(T0=(s.u + s.x) * s.z)
    s.expect(s.first)

    s.slots.put(PX=s.x, PL=s.y)
    s.slots.run("invert_x")
    s.invert()
    s.slots.run("divide_by_x")
    s.slots.expect(Z=s.x + curve.a + 1 / s.x**2)
    s.slots.run("to_lambda")
    s.slots.expect(T0=excess / s.x**2, PX=s.x, PL=_lambda(s.first), X=s.x, Z=s.x)
    s.slots.put(Z=s.w)
    s.slots.run("half_x")
    s.slots.expect(T0=s.y + s.w * s.x)


def conversions(table: Table, curve: KoblitzCurve) -> None:
    """Right for finite points that have a lambda."""
    s = _Setting(table, curve)
    s.invert()
    s.slots.run("to_affine")
    s.slots.expect(X=s.x, L=_lambda(s.first))
    s.accumulate(s.first, s.z)
    s.invert()
    s.slots.run("export")
    s.slots.expect(X=s.x, L=s.y, T0=s.y / s.x)
    s.slots.put(PX=s.u, PL=_lambda(s.second))
    s.slots.run("export_operand")
    s.slots.expect(X=s.u, L=s.v, T0=s.v / s.u)


def window(table: Table, curve: KoblitzCurve) -> None:
    """Makes any three finite points affine, with one inversion."""
    case = Case(2, " ".join(f"x{entry} l{entry} z{entry}" for entry in (1, 2, 3)))
    slots = Workspace(case, table, SLOTS, {}, None)
    entries: dict[str, Rational] = {}
    for entry, name in enumerate(("keep_first", "keep_second", "keep_third")):
        x, slope, z = case.variables[3 * entry : 3 * entry + 3]
        case.assume_nonzero(z)
        slots.put(X=x * z, L=slope * z, Z=z)
        slots.run(name)
        entries |= {f"X{entry + 1}": x, f"L{entry + 1}": slope}
    slots.put(Z=1 / slots.get("Z")[0])
    slots.run("table_to_affine")
    slots.expect(**entries)
