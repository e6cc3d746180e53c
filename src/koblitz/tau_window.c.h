/* The windows (tau^(w - 1) +- ... +- tau +- 1) P. A window of digits is one of these or its
 * negative, by its top digit.
 *
 * For w = 3, tau^2 - mu tau + 1 = -1 costs nothing. It is the first in the slots, and the others'
 * places are their indices XOR its own. */
#include "koblitz.h"

static mk_limb first_index(const mk_job *job) { return MK_KOBLITZ_READ(job, a) ? 1 : 3; }

static void load_base(const mk_job *job, mk_limb is_positive) {
    mk_slots_copy(&job->curve.field, MK_PX, MK_KOBLITZ_TABLE, 2);
    mk_koblitz_negate_if(&job->curve.field, is_positive);
}

/* One addition in each step. The first makes A = (tau + mu) P, which waits in entry 2. The second
 * makes A - mu tau^2 P, which is entry 1 times -mu. The other entries are tau A +- P. */
mk_status mk_koblitz_tabulate(mk_task *task) {
    const mk_job *job = (mk_job *)task;
    const mk_field *field = &job->curve.field;
    mk_limb is_mu_positive = MK_KOBLITZ_READ(job, a);
    mk_count step = (mk_count)task->progress++;
    if (step == 0) {
        mk_point_take_operand(field);
        mk_field_compute(field, mk_formula_binary_frobenius);
        mk_koblitz_negate_if(field, 1);
        mk_slots_copy(field, MK_KOBLITZ_TABLE, MK_PX, 2);
        load_base(job, is_mu_positive);
    } else if (step == 1) {
        mk_field_compute(field, mk_formula_binary_keep_second);
        load_base(job, !is_mu_positive);
        mk_field_compute(field, mk_formula_binary_operand_frobenius_twice);
    } else {
        if (step == 2) {
            mk_field_compute(field, mk_formula_binary_keep_first);
        }
        mk_field_compute(field, step == 2 ? mk_formula_binary_from_second
                                          : mk_formula_binary_exchange_second);
        load_base(job, (step ^ first_index(job)) & 1U);
    }
    mk_field_compute(field, mk_formula_binary_add);
    if (step < 3) {
        return MK_PENDING;
    }
    mk_field_compute(field, mk_formula_binary_keep_third);
    return MK_OK;
}

mk_status mk_koblitz_make_affine(mk_task *task) {
    const mk_job *job = (mk_job *)task;
    const mk_field *field = &job->curve.field;
    mk_field_compute(field, mk_formula_binary_table_to_affine);
    *mk_slot(field, MK_KOBLITZ_TABLE + 3) ^= MK_KOBLITZ_READ(job, a); /* entry 1 times -mu */
    return MK_OK;
}

static void select_from_slots(const mk_field *field, mk_limb place) {
    const mk_limb *table = mk_slot(field, MK_KOBLITZ_TABLE);
    mk_count limbs = 2 * field->limbs;
    MK_ASSERT_IN_SLOTS(field, table, (size_t)4 * limbs);
#if MK_FLASH_IS_APART
    /* mk_table_select reads flash alone, and such a core has no cache. */
    table += (limbs & mk_mask(place & 1U)) + 2 * (limbs & mk_mask(place >> 1));
    memcpy(field->slots, table, limbs * sizeof *table);
#else
    mk_table_select(field->slots, table, 4, place, limbs);
#endif
}

void mk_koblitz_select(const mk_job *job, const mk_limb *digits, mk_count position, bool is_base) {
    const mk_field *field = &job->curve.field;
    mk_count top = (is_base ? MK_KOBLITZ_READ(job, width) : MK_KOBLITZ_WIDTH) - 1;
    mk_limb is_negative = mk_limbs_bit(digits, position + top) ^ 1U;
    mk_limb index = 0;
    for (mk_count i = top; i-- > 0;) {
        index = (mk_limb)(index << 1 | (mk_limbs_bit(digits, position + i) ^ is_negative));
    }
    if (is_base) {
        mk_table_select(field->slots, MK_KOBLITZ_READ(job, window), (mk_count)(1U << top), index,
                        2 * field->limbs);
    } else {
        select_from_slots(field, index ^ first_index(job));
    }
    mk_koblitz_negate_if(field, is_negative);
}
