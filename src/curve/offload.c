#include "offload.h"

#ifdef MK_COPROC_ECC

#include "../arch/coproc/coproc.h"
#include "point.h"

#define CORE MK_COPROC_AT(MK_COPROC_ECC)

bool mk_offload_takes(const mk_task *task) {
    return task->progress == 0 &&
           !mk_coproc_is_other_size(CORE, MK_COPROC_ECC_ID, ((const mk_job *)task)->curve.id);
}

/* The operand becomes its multiple by a scalar that is not 0. */
static mk_status multiply(const mk_curve *curve, mk_count scalar) {
    const mk_field *field = &curve->field;
    if (!mk_coproc_open(CORE, MK_COPROC_ECC_ID)) {
        return MK_ERR_COPROC;
    }
    mk_field_run(field, mk_formula_export_operand);
    mk_coproc_load(CORE, MK_COPROC_ECC_X, mk_slot(field, MK_X), field->size);
    mk_coproc_load(CORE, MK_COPROC_ECC_Y, mk_slot(field, MK_Y), field->size);
    mk_coproc_load(CORE, MK_COPROC_ECC_SCALAR, mk_slot(&curve->order, scalar), curve->order.size);
    mk_coproc_run(CORE, MK_COPROC_ECC_DO_MULTIPLY);
    mk_coproc_unload(mk_slot(field, MK_PX), field->size, CORE, MK_COPROC_ECC_X);
    mk_coproc_unload(mk_slot(field, MK_PY), field->size, CORE, MK_COPROC_ECC_Y);
    mk_status status = mk_coproc_close(CORE);

    /* A product that a fault took off the curve could reveal the scalar. */
    mk_field_run(field, mk_formula_import_operand);
    mk_field_run(field, mk_formula_check_root);
    return mk_slot_is_zero(field, MK_T1) ? status : MK_ERR_COPROC;
}

mk_status mk_offload_multiply(mk_task *task) {
    const mk_curve *curve = &((mk_job *)task)->curve;
    mk_status status = multiply(curve, 0);
    if (MK_FLASH_READ(task->stage[1]) == mk_point_export) {
        mk_field_run(&curve->field, mk_formula_export_operand);
        task->stage++;
    } else {
        mk_point_take_operand(&curve->field);
    }
    return status;
}

mk_status mk_offload_sum_vartime(mk_task *task, mk_count stages) {
    const mk_curve *curve = &((mk_job *)task)->curve;
    const mk_field *field = &curve->field;
    mk_status status = MK_OK;
    if (task->progress == 0) {
        if (!mk_offload_takes(task)) {
            return MK_OK;
        }
        mk_slots_copy(field, MK_PX, curve->spare_slot, 2);
        status = multiply(curve, 1);
        mk_slots_copy(field, curve->spare_slot, MK_PX, 2);
        task->progress = 1;
        return status == MK_OK ? MK_PENDING : status;
    }
    if (mk_slot_is_zero(&curve->order, 0)) {
        mk_slot_clear(field, MK_Z);
    } else {
        mk_point_load_base(curve);
        status = multiply(curve, 0);
        mk_point_take_operand(field);
    }
    mk_slots_copy(field, MK_PX, curve->spare_slot, 2);
    mk_point_add_vartime(curve);
    task->stage += stages;
    return status;
}

#endif
