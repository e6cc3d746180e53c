#include "point.h"

#if !MK_CURVE_REDUCTION
/* The two factors follow the base point's multiples. */
static void rescale(const mk_curve *curve, size_t factor, const uint8_t *formula) {
    const mk_field *field = &curve->field;
    size_t constant = MK_CONSTANT_GX + ((size_t)1 << (curve->base_window - 1)) + factor;
    mk_flash_copy(mk_slot(field, MK_T0), field->prime + constant * field->limbs,
                  field->limbs * sizeof(mk_limb));
    mk_field_run(field, formula);
}

void mk_point_from_table(const mk_curve *curve) { rescale(curve, 0, mk_formula_scale_operand); }

void mk_point_to_table(const mk_curve *curve) { rescale(curve, 1, mk_formula_scale); }
#endif
