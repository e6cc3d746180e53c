/* Point multiplication on the ECC co-processor, whose registers are at MK_COPROC_ECC. Without that
 * macro, nothing here leaves any code. */
#ifndef MK_CURVE_OFFLOAD_H
#define MK_CURVE_OFFLOAD_H

#include "job.h"

#ifdef MK_COPROC_ECC
/* Does the core take this stage? Only a core for another curve leaves it to software: one that is
 * missing is an error. */
bool mk_offload_takes(const mk_task *task);
#else
#define mk_offload_takes(task) false
#endif

/* mk_ladder's work, in one step. If mk_point_export is the next stage, it takes its place too. */
mk_status mk_offload_multiply(mk_task *task);

/* A stage before the `stages` that compute the sum of scan.h, whose place it takes if it can.
 * Scalar 1 is not 0. */
mk_status mk_offload_sum_vartime(mk_task *task, mk_count stages);

#endif
