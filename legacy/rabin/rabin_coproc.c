#include "arch/coproc/coproc.h"
#include "rabin_job.h"

#ifdef MK_COPROC_RABIN

#define CORE MK_COPROC_AT(MK_COPROC_RABIN)

mk_status mk_rabin_end_of_offer(mk_task *task) {
    (void)task;
    return MK_OK;
}

static mk_status close_core(mk_task *task, bool has_succeeded) {
    mk_coproc_wipe(CORE);
    while (has_succeeded && MK_FLASH_READ(*task->stage) != mk_rabin_end_of_offer) {
        task->stage++;
    }
    return MK_OK;
}

static bool open_core(const mk_rabin_job *job, uint8_t id) {
    return mk_coproc_open(CORE, id, (uint16_t)(8U * job->rabin.size));
}

static void load(mk_rabin_job *job, uint8_t operand, mk_rabin_place place, size_t halves) {
    mk_coproc_load(CORE, operand, mk_rabin_at(job, place), job->rabin.size / 2 * halves);
}

/* A refusal leaves the place as it was. */
static bool run(mk_rabin_job *job, uint8_t command, mk_rabin_place place) {
    if (!mk_coproc_run(CORE, command)) {
        return false;
    }
    mk_coproc_unload(mk_rabin_at(job, place), job->rabin.size, CORE, MK_COPROC_RABIN_RESULT);
    return true;
}

mk_status mk_rabin_coproc_square(mk_task *task) {
    mk_rabin_job *job = (mk_rabin_job *)task;
    if (!open_core(job, MK_COPROC_RABIN_ID) && !open_core(job, MK_COPROC_RABIN_PRIVATE_ID)) {
        return MK_OK;
    }
    load(job, MK_COPROC_RABIN_MODULUS, MK_RABIN_N, 2);
    load(job, MK_COPROC_RABIN_VALUE, MK_RABIN_VALUE, 2);
    return close_core(task, run(job, MK_COPROC_RABIN_DO_SQUARE, MK_RABIN_VALUE));
}

static bool find_root(mk_rabin_job *job, mk_rabin_place place) {
    load(job, MK_COPROC_RABIN_PRIVATE_KEY, MK_RABIN_P, 3); /* q and its inverse follow p */
    load(job, MK_COPROC_RABIN_VALUE, MK_RABIN_INPUT, 2);
    return run(job, MK_COPROC_RABIN_PRIVATE_DO_ROOT, place);
}

mk_status mk_rabin_coproc_root(mk_task *task) {
    mk_rabin_job *job = (mk_rabin_job *)task;
    if (!open_core(job, MK_COPROC_RABIN_PRIVATE_ID)) {
        return MK_OK;
    }
    return close_core(task, find_root(job, MK_RABIN_VALUE));
}

mk_status mk_rabin_coproc_both_roots(mk_task *task) {
    mk_rabin_job *job = (mk_rabin_job *)task;
    if (!open_core(job, MK_COPROC_RABIN_PRIVATE_ID)) {
        return MK_OK;
    }
    return close_core(task, find_root(job, MK_RABIN_FIRST_ROOT) &&
                                run(job, MK_COPROC_RABIN_PRIVATE_DO_OTHER_ROOT, MK_RABIN_VALUE));
}

#endif
