/* Signed-comb recoding (Hamburg, "Fast and compact elliptic-curve cryptography", section 3.3).
 *
 * An odd k below 2^D is the sum of D terms +-2^i: term i is positive if bit i + 1 of k is set, and
 * the top one always is. An even scalar is replaced by n - k, and all its signs are turned. */
#ifndef MK_CURVE_COMB_DIGITS_H
#define MK_CURVE_COMB_DIGITS_H

#include "job.h"

/* Makes scalar `index` odd, and notes whether that negated it. */
void mk_comb_make_odd(mk_job *job, mk_count index);

/* The table entry for one comb's teeth in the job's current column. Sets the mask `is_negative` if
 * the entry is to be subtracted. Constant time. */
static inline mk_limb mk_comb_digit(mk_limb *is_negative, const mk_job *job, mk_count scalar_index,
                                    mk_count comb) {
    const mk_comb *shape = &job->method.comb.shape;
    const mk_limb *scalar = mk_slot(&job->curve.order, scalar_index);
    mk_count teeth = shape->teeth;
    unsigned spacing = shape->spacing;
    unsigned position = (mk_count)(comb * teeth + teeth) * spacing + job->method.comb.column + 1U;
    /* The table has the entries whose top tooth is positive; the others are their negatives. */
    position -= spacing;
    mk_limb top = comb + 1U == shape->count && job->method.comb.column + 1U == spacing;
    if (position < job->curve.order.bits) {
        top = mk_limbs_bit(scalar, position);
    }
    mk_limb is_turned = top ^ 1U;
    mk_limb index = 0;
    while (--teeth > 0) {
        position -= spacing;
        index = (mk_limb)(index << 1 | is_turned);
        if (position < job->curve.order.bits) {
            index ^= mk_limbs_bit(scalar, position);
        }
    }
    *is_negative = mk_mask(is_turned) ^ (mk_limb)job->method.comb.negated[scalar_index];
    return index;
}

#endif
