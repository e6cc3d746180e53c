#include "point.h"

/* Beside looped products, the shortcut is not worth its bytes. */
static bool is_zero_vartime(const mk_field *field, mk_count slot) {
    return (MK_HAS_ONLY_LOOPS || *mk_slot(field, slot) == 0) && mk_slot_is_zero(field, slot);
}

void mk_point_add_vartime(const mk_curve *curve) {
    const mk_field *field = &curve->field;
    if (is_zero_vartime(field, MK_Z)) {
        mk_point_take_operand(field);
        return;
    }
    mk_field_run(field, mk_formula_add);
    if (is_zero_vartime(field, MK_Z) && mk_slot_is_zero(field, MK_X)) {
        mk_point_take_operand(field);
        mk_point_double(curve);
    }
}

mk_status mk_point_invert_z(mk_task *task) {
    const mk_curve *curve = &((mk_job *)task)->curve;
    return curve->invert(&curve->field, &task->progress);
}

mk_status mk_point_export(mk_task *task) {
    const mk_curve *curve = &((mk_job *)task)->curve;
    mk_status status = curve->invert(&curve->field, &task->progress);
    if (status == MK_OK) {
        mk_field_run(&curve->field, mk_formula_export);
    }
    return status;
}
