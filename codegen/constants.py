"""The C objects that describe each curve."""

from collections.abc import Iterable

from . import tables
from .curves import Comb, Curve, Point
from .fields import Reduction
from .output import Files, header, source


def limbs(value: int, size: int) -> str:
    """An initializer for `size` bytes in limbs of any width; see src/arch/limb.h."""
    parts = []
    while size:
        width = next(width for width in (8, 4, 2, 1) if width <= size)
        if width < 8 and width != size:
            raise ValueError(f"a last piece of {size} bytes does not fit one initializer")
        parts.append(f"MK_LIMBS{8 * width}(0x{value % 256**width:0{2 * width}x})")
        value, size = value >> 8 * width, size - width
    return ", ".join(parts)


def _order_limbs(curve: Curve) -> str:
    """A last piece of three, or five to seven, bytes is padded."""
    size = max(curve.scalar_size, curve.field_size)
    return limbs(curve.n, size if size % 8 in (0, 1, 2, 4) else -(-size // 4) * 4)


def _array(name: str, rows: Iterable[str]) -> str:
    body = "".join(f"    {row},\n" for row in rows)
    return f"static const mk_limb {name}[] MK_FLASH({name}) = {{\n{body}}};\n"


def _element(curve: Curve, value: int) -> str:
    return limbs((value << curve.scale_bits) % curve.p, curve.field_size)


def _points(curve: Curve, points: Iterable[Point]) -> list[str]:
    return [_element(curve, coordinate) for point in points for coordinate in point]


def negated_inverse(modulus: int) -> str:
    return f"(mk_limb)0x{-pow(modulus, -1, 2**64) % 2**64:016x}"


def _modulus(array: str, value: int, limb_bits: int) -> str:
    bits = value.bit_length()
    sizes = f"{bits}, {(bits + 7) // 8}, MK_INVERSION_BATCHES({bits}), MK_LIMBS({limb_bits})"
    return f"{{{array}, {negated_inverse(value)}, {sizes}}}"


def _curve_source(curve: Curve) -> str:
    name, size = curve.name, curve.field_size
    if curve.p % 4 != 3 or curve.a != -3:
        raise ValueError(f"{name}: the formulas need p = 3 mod 4 and a = -3")
    elements = {
        "P": limbs(curve.p, size),
        "ONE": _element(curve, 1),
        "R_SQUARED": _element(curve, 1 << curve.scale_bits),
        "A": _element(curve, curve.a),
        "B": _element(curve, curve.b),
        "ROOT_EXPONENT": limbs((curve.p + 1) // 4, size),
    }
    order_bits = max(curve.n.bit_length(), curve.bits)
    arrays = (
        _array(f"{name}_elements", (f"/* MK_CONSTANT_{k} */ {row}" for k, row in elements.items())),
        _array(f"{name}_order", [_order_limbs(curve)]),
        _array(f"{name}_odd_multiples", _points(curve, tables.odd_multiples(curve))),
    )
    return f"""
#include "../../arch/generated/kernels.h"
#include "../curve.h"

{chr(10).join(arrays)}
const mk_curve mk_{name} MK_FLASH({name}) = {{
    .field = {{mk_{name}_run, {_modulus(f"{name}_elements", curve.p, curve.bits)}}},
    .order = {_modulus(f"{name}_order", curve.n, order_bits)},
    .odd_multiples = {name}_odd_multiples,
    .base_window = {curve.base_window},
    .slot_count = MK_SLOTS_FOR({curve.bits}, {order_bits}),
    .ladder_bits = {(curve.n + curve.n // 2).bit_length()},
    .id = {curve.table_id},
}};
"""


def _generator(curve: Curve, comb: Comb) -> str:
    name = curve.name
    return f"""{_array(f"{name}_comb", _points(curve, tables.comb_points(curve, comb)))}
const mk_generator mk_{name}_generator MK_FLASH({name}_generator) = {{
    .curve = &mk_{name},
    .table = {name}_comb,
    .comb = {{.teeth = {comb.teeth}, .count = {comb.count}, .spacing = {comb.spacing(curve)}}},
}};"""


def _generator_source(curve: Curve) -> str:
    return f"""
#include "../curve.h"

extern const mk_curve mk_{curve.name};

#if MK_CORE_HAS_CACHE
{_generator(curve, curve.scanned_comb)}
#else
{_generator(curve, curve.indexed_comb)}
#endif
"""


def _public_declarations(curve: Curve) -> str:
    macro, size = f"MK_{curve.name.upper()}", curve.field_size
    text = f"""extern const mk_curve mk_{curve.name};
extern const mk_generator mk_{curve.name}_generator;
#define {macro}_PRIVATE_KEY_SIZE {curve.scalar_size}
#define {macro}_PUBLIC_KEY_SIZE {2 * size + 1}
#define {macro}_COMPRESSED_KEY_SIZE {size + 1}
#define {macro}_SECRET_SIZE {size}
#define {macro}_SIGNATURE_SIZE {2 * curve.scalar_size}
#define {macro}_DER_SIGNATURE_MAX {_der_size(curve)}
#define {macro}_WORKSPACE MK_WORKSPACE_CELLS({max(curve.bits, curve.n.bit_length())})
"""
    if curve.is_legacy:
        strength = f"/* Legacy: about {curve.n.bit_length() // 2} bits of security. */"
        return f"#ifdef MK_ALLOW_LEGACY\n{strength}\n{text}#endif\n"
    return text


def _der_size(curve: Curve) -> int:
    content = 2 * (2 + curve.n.bit_length() // 8 + 1)
    return content + (2 if content < 128 else 3)


def _portable_source(curve: Curve) -> str:
    size = curve.field_size
    if curve.reduction is Reduction.MONTGOMERY:
        reduction = f"#define MK_FIELD_NEGATED_INVERSE ({negated_inverse(curve.p)})"
    else:
        delta = 2**curve.bits - curve.p
        delta_size = next(width for width in (1, 2, 4, 8, 16) if delta < 256**width)
        reduction = f"#define MK_FIELD_DELTA {limbs(delta, delta_size)}"
    return f"""
#include "../../generated/kernels.h"

#define MK_FIELD_KERNEL(operation) mk_{curve.name}_##operation
#define MK_FIELD_BITS {curve.bits}

#if !MK_CORE_HAS_FIELD_KERNELS
#define MK_FIELD_P {limbs(curve.p, size)}
{reduction}
#include "../{curve.reduction.value}_field.h"
#endif

#if !MK_CORE_HAS_FIELD_KERNELS || MK_CORE_HAS_COMPILED_FORMULAS
#include "../interpreter.h"
#endif
"""


def files(curves: Iterable[Curve]) -> Files:
    curves = list(curves)
    kernels = "\n".join(f"MK_DECLARE_FIELD_KERNELS({curve.name});" for curve in curves)
    result = {
        **header(
            "src/motekey/generated/curves.h",
            "The curves, and the sizes of their keys and signatures. Include motekey.h instead.",
            "\n".join(map(_public_declarations, curves)),
        ),
        **header(
            "src/arch/generated/kernels.h",
            "The kernels of each prime field.",
            f'#include "../kernel.h"\n\n{kernels}',
        ),
    }
    for curve in curves:
        name = curve.name
        result |= source(
            f"src/curve/generated/{name}.c", f"The constants of {name}.", _curve_source(curve)
        )
        result |= source(
            f"src/curve/generated/{name}_generator.c",
            f"The fixed-base table of {name}.",
            _generator_source(curve),
        )
        result |= source(
            f"src/arch/portable/generated/{name}_portable.c",
            f"The field of {name} in portable C.",
            _portable_source(curve),
        )
    return result
