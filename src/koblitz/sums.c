/* u G + v Q for public scalars: by both windows in one pass, or from a pinned table. */
#include "../curve/comb_digits.h"
#include "koblitz.h"

/* To any accumulator. The operand is left in the spare slots. */
static void add_vartime(const mk_job *job) {
    const mk_field *field = &job->curve.field;
    mk_slots_copy(field, MK_KOBLITZ_SLOTS, MK_PX, 2);
    if (mk_slot_is_zero(field, MK_Z)) {
        mk_point_take_operand(field);
        return;
    }
    mk_koblitz_compute(job, mk_formula_binary_add);
    if (mk_slot_is_zero(field, MK_Z) && mk_slot_is_zero(field, MK_X)) {
        mk_slots_copy(field, MK_PX, MK_KOBLITZ_SLOTS, 2);
        mk_point_take_operand(field);
        mk_koblitz_compute(job, MK_KOBLITZ_READ(job, doubling));
    }
}

mk_status mk_koblitz_recode_first(mk_task *task) {
    mk_job *job = (mk_job *)task;
    return mk_koblitz_recode(job, job->curve.order.slots, job->curve.order.slots);
}

mk_status mk_koblitz_recode_second(mk_task *task) {
    mk_job *job = (mk_job *)task;
    mk_limb *scalar = mk_slot(&job->curve.order, 1);
    mk_slots_copy(&job->curve.field, MK_PX, MK_KOBLITZ_SLOTS, 2);
    return mk_koblitz_recode(job, scalar, scalar);
}

/* Two steps for each window of the key's: its addition, and the base point's if one ends there. */
mk_status mk_koblitz_sum_vartime(mk_task *task) {
    mk_job *job = (mk_job *)task;
    mk_count done = (mk_count)((task->progress / 2U + 1U) * MK_KOBLITZ_WIDTH);
    mk_count position = MK_KOBLITZ_READ(job, digits) - done;
    bool is_base = task->progress++ % 2U;
    if (task->progress == 1) {
        mk_slot_clear(&job->curve.field, MK_Z);
    } else if (!is_base) {
        mk_koblitz_compute(job, mk_formula_binary_frobenius_thrice);
    }
    if (!is_base || position % 2 == 0 || MK_KOBLITZ_READ(job, width) == MK_KOBLITZ_WIDTH) {
        mk_koblitz_select(job, mk_slot(&job->curve.order, !is_base), position, is_base);
        add_vartime(job);
    }
    return is_base && position == 0 ? MK_OK : MK_PENDING;
}

/* Is the entry a pair of elements? */
static bool load_entry_vartime(const mk_job *job, mk_count scalar_index) {
    const mk_field *field = &job->curve.field;
    mk_limb is_negative;
    size_t entry = (size_t)mk_comb_digit(&is_negative, job, scalar_index, 0);
    entry += (size_t)scalar_index << (job->method.comb.shape.teeth - 1);
    uint8_t *bytes = (uint8_t *)mk_slot(field, MK_T0);
    const uint8_t *next = (const uint8_t *)job->method.comb.table + entry * 2 * field->size;
    for (mk_count slot = MK_PX; slot <= MK_PY; slot++, next += field->size) {
        mk_flash_copy(bytes, next, field->size);
        if (!mk_reduce_once(mk_slot_decode(field, slot, bytes, field->size), field, 0)) {
            return false;
        }
    }
    mk_koblitz_negate_if(job, is_negative);
    return true;
}

/* As in curve/pinned.c, a damaged entry would have taken the sum off the curve. */
static bool is_sound(const mk_field *field) {
    bool is_infinity = mk_slot_is_zero(field, MK_Z);
    if (is_infinity) {
        mk_slots_copy(field, MK_PX, MK_KOBLITZ_SLOTS, 2);
        mk_point_take_operand(field);
    }
    mk_field_run(field, mk_formula_binary_curve_equation);
    if (is_infinity) {
        mk_slot_clear(field, MK_Z);
    }
    return mk_slot_is_zero(field, MK_T0);
}

/* A column takes three steps: an addition for each scalar, and a doubling. */
mk_status mk_koblitz_pinned_vartime(mk_task *task) {
    mk_job *job = (mk_job *)task;
    if (task->progress == 0) {
        task->progress = 1;
        mk_comb_make_odd(job, 0);
        mk_comb_make_odd(job, 1);
        mk_slot_clear(&job->curve.field, MK_Z);
        job->method.comb.column = job->method.comb.shape.spacing - 1;
        job->method.comb.next = 0;
    }
    mk_count turn = job->method.comb.next++;
    if (turn < 2) {
        if (!load_entry_vartime(job, turn)) {
            return MK_ERR_PINNED_TABLE;
        }
        add_vartime(job);
    } else if (job->method.comb.column-- > 0) {
        job->method.comb.next = 0;
        mk_koblitz_compute(job, MK_KOBLITZ_READ(job, doubling));
    } else {
        return is_sound(&job->curve.field) ? MK_OK : MK_ERR_PINNED_TABLE;
    }
    return MK_PENDING;
}
