/* The back end for a Rabin co-processor. Software does the keys of another size, and the roots if
 * the core only squares. The operands have been checked, so a sound core refuses none. */
#ifndef MK_RABIN_COPROC_H
#define MK_RABIN_COPROC_H

#include "task/task.h"

/* In a plan: the core's stage, and the stages that it skips if it works. They cannot nest. */
#ifdef MK_COPROC_RABIN
#define MK_RABIN_OFFER(stage, ...) stage, __VA_ARGS__, mk_rabin_end_of_offer
#else
#define MK_RABIN_OFFER(stage, ...) __VA_ARGS__
#endif

mk_status mk_rabin_end_of_offer(mk_task *task);

mk_status mk_rabin_coproc_square(mk_task *task);

/* Both leave a root in MK_RABIN_VALUE. The second leaves one of the other pair too, in
 * MK_RABIN_FIRST_ROOT. */
mk_status mk_rabin_coproc_root(mk_task *task);
mk_status mk_rabin_coproc_both_roots(mk_task *task);

#endif
