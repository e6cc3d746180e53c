/* Hamburg's ladder; codegen/formulas.py describes its state. A step takes k to 2k + 1, or to 2k
 * when its two points are swapped before and after.
 *
 * A step fails only if 2k + 1 = 0 (mod n) for the prefix k that it starts from. The scalar is
 * brought below n / 2, by negating it and the point, and n is added. No prefix of a number between
 * n and 3n / 2 is (n - 1) / 2, so no scalar is exceptional. */
#include "multiply.h"
#include "offload.h"

enum { STATE = MK_T2, STATE_SLOTS = 4 };

/* Writes min(k, n - k) + n, which may reach into the word that follows the scalars. */
static void recode(mk_limb *number, const mk_curve *curve) {
    const mk_field *order = &curve->order;
    mk_element_copy(number, order->slots, order);
    mk_limb top = mk_limbs_add(number, number, MK_ADD, order->limbs);
    mk_limb is_large = mk_mask(mk_reduce_once(number, order, top) ^ 1U);
    mk_element_copy(number, order->slots, order);
    mk_negate_if(number, order, is_large);
    mk_point_negate_if(&curve->field, is_large);
    number[order->limbs] = mk_add_prime(number, order, MK_ADD);
}

static void finish(const mk_field *field) {
    /* The branch is on the peer's public x. */
    mk_field_run(field,
                 mk_slot_is_zero(field, MK_PX) ? mk_formula_ladder_z_on_axis : mk_formula_ladder_z);
    mk_field_run(field, mk_formula_ladder_finish);
}

mk_status mk_ladder(mk_task *task) {
    if (mk_offload_takes(task)) {
        return mk_offload_multiply(task);
    }
    const mk_curve *curve = &((mk_job *)task)->curve;
    const mk_field *field = &curve->field;
    mk_limb *number = field->slots - MK_WORD_LIMBS - curve->order.limbs;
    unsigned step = task->progress++;
    unsigned left = curve->ladder_bits - step;
    mk_limb above = 0;
    if (step == 0) {
        recode(number, curve);
    } else {
        /* A zero bit above left the points swapped, which the end undoes as a bit of 1 would. */
        above = mk_limbs_bit(number, left);
        mk_limb bit = left > 0 ? mk_limbs_bit(number, left - 1) : 1;
        mk_limb *first = mk_slot(field, STATE);
        mk_limbs_swap(first, first + field->limbs, mk_mask(bit ^ above), field->limbs);
        if (left == 0) {
            finish(field);
            return MK_OK;
        }
        mk_field_compute(field, mk_formula_ladder_step);
    }
    if (step < 2) {
        /* The state of k = 1. If the number is a bit shorter, step 1 met its leading one. */
        mk_field_run(field, mk_formula_ladder_start);
        mk_slots_swap_if(field, STATE, MK_X, STATE_SLOTS, mk_mask(above ^ 1U));
    }
    return MK_PENDING;
}

mk_status mk_ladder_of_base(mk_task *task) {
    if (task->progress == 0) {
        mk_point_load_base(&((mk_job *)task)->curve);
    }
    return mk_ladder(task);
}

mk_status mk_multiply_base(mk_task *task) {
    if (mk_offload_takes(task)) {
        return mk_ladder_of_base(task);
    }
    const mk_generator *generator = ((mk_job *)task)->owner;
    return MK_FLASH_READ(generator->multiply)(task);
}
