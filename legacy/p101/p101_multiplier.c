/* Hands point multiplication to another back end; see p101_choices.h. */
#include "p101_choices.h"

#ifdef MK_P101_MULTIPLIER
/* Runs as the end of mk_point_check. If the plan's next stage is the ladder, it takes its place. */
mk_status mk_p101_after_check(mk_task *task) {
    if (MK_FLASH_READ(task->stage[1]) != mk_ladder) {
        return MK_OK;
    }
    mk_status status = MK_P101_MULTIPLIER(task);
    if (status == MK_OK) {
        task->stage++;
    }
    return status;
}

static mk_status multiply_base(mk_task *task) {
    if (task->progress == 0) {
        mk_point_load_base(&((mk_job *)task)->curve);
    }
    return MK_P101_MULTIPLIER(task);
}

const mk_generator mk_p101_generator MK_FLASH(p101_generator) = {.curve = &mk_p101,
                                                                 .multiply = multiply_base};
#endif
