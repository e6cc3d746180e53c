/* The accumulator (X, Y, Z), in Jacobian coordinates with Z = 0 for infinity, and the affine
 * operand (PX, PY). Everything here may use the temporaries T0 to T2. */
#ifndef MK_CURVE_POINT_H
#define MK_CURVE_POINT_H

#include "job.h"

/* Sets the accumulator to the operand. */
static inline void mk_point_take_operand(const mk_field *field) {
    mk_field_run(field, mk_formula_take_operand);
}

/* Negates the operand, whose order is odd so that y is not 0, if the mask is set. */
static inline void mk_point_negate_if(const mk_field *field, mk_limb mask) {
    mk_negate_if(mk_slot(field, MK_PY), field, mask);
}

static inline void mk_point_double(const mk_curve *curve) {
    mk_field_run(&curve->field, curve->doubling);
}

/* Adds the operand to any accumulator. */
void mk_point_add_vartime(const mk_curve *curve);

/* Tables hold coordinates times the R of the curve's own reduction. These take the operand from
 * that scale to the field's, and (X, Y) back. Under the curve's own reduction there is no work. */
#if MK_CURVE_REDUCTION
static inline void mk_point_from_table(const mk_curve *curve) { (void)curve; }
static inline void mk_point_to_table(const mk_curve *curve) { (void)curve; }
#else
void mk_point_from_table(const mk_curve *curve);
void mk_point_to_table(const mk_curve *curve);
#endif

/* Sets the operand to the base point. */
static inline void mk_point_load_base(const mk_curve *curve) {
    mk_field_run(&curve->field, mk_formula_load_base);
    mk_point_from_table(curve);
}

/* A stage: Z = 1 / Z. Keeps the other coordinates and the spare slots. */
mk_status mk_point_invert_z(mk_task *task);

/* A stage that leaves the accumulator, which is not infinity, as plain affine integers in X and Y.
 */
mk_status mk_point_export(mk_task *task);

#endif
