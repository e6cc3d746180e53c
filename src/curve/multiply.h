/* Constant-time point multiplication, as stages. Each keeps scalar 0, which is valid, and leaves
 * its multiple in the accumulator. The job's last scalar, which is another, is overwritten. */
#ifndef MK_CURVE_MULTIPLY_H
#define MK_CURVE_MULTIPLY_H

#include "point.h"

/* Of the operand, which is in the group. */
mk_status mk_ladder(mk_task *task);

/* Of the base point, by the method that the job's generator names: one of the next two. */
mk_status mk_multiply_base(mk_task *task);
mk_status mk_ladder_of_base(mk_task *task);
mk_status mk_comb_of_base(mk_task *task);

#endif
