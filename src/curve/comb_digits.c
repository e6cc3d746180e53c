#include "comb_digits.h"

void mk_comb_make_odd(mk_job *job, mk_count index) {
    mk_limb *scalar = mk_slot(&job->curve.order, index);
    /* GCC reads (x & 1) ^ 1 as a comparison, which unoptimised code makes with a branch. */
    mk_limb is_even = (mk_limb)~mk_mask(scalar[0] & 1U);
    mk_negate_if(scalar, &job->curve.order, is_even);
    job->method.comb.negated[index] = (int8_t)is_even;
}
