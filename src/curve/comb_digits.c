#include "comb_digits.h"

void mk_comb_make_odd(mk_job *job, mk_count index) {
    mk_limb *scalar = mk_slot(&job->curve.order, index);
    mk_limb is_even = mk_mask((scalar[0] & 1U) ^ 1U);
    mk_negate_if(scalar, &job->curve.order, is_even);
    job->method.comb.negated[index] = is_even;
}
