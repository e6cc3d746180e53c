/* How a Koblitz curve serves the schemes, at no cost to firmware that has none.
 *
 * The schemes' plans name the prime curves' stages, and a choice there would cost everyone flash
 * and cycles. So this curve steps in where those stages already call through a curve's object:
 *
 *   - `run` puts a binary formula in place of each that converts a point;
 *   - `check_subgroup` turns the job to our validation, and then follows the scheme's plan with our
 *     multiplication in place of mk_ladder;
 *   - `invert`, once verification has divided by s, turns the job to our sum.
 *
 * So a plan may multiply an operand only by mk_ladder, and only after MK_POINT_CHECK_STAGES. */
#include "../curve/multiply.h"
#include "../curve/result.h"
#include "../scheme/ecdsa_verify.h"
#include "koblitz.h"

static const uint8_t *const replacements[][2] MK_FLASH(koblitz_replacements) = {
    MK_BINARY_REPLACEMENTS};

static mk_job *job_around(const void *member, size_t offset) {
    return (void *)((const uint8_t *)member - offset);
}

void mk_koblitz_run(mk_limb *slots, const uint8_t *program, const mk_field *field) {
    mk_job *job = job_around(field, offsetof(mk_job, curve.field));
    for (size_t row = 0; row < sizeof replacements / sizeof replacements[0]; row++) {
        if (program == MK_FLASH_READ(replacements[row][0])) {
            program = MK_FLASH_READ(replacements[row][1]);
        }
    }
    MK_KOBLITZ_READ(job, run)(slots, program, field);
    if (program == mk_formula_binary_export || program == mk_formula_binary_export_operand) {
        MK_KEEPS_PARITY(&job->curve.field) = (mk_limb)(mk_mask(*mk_slot(field, MK_T0) & 1U) + 1U);
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is that of every root */
mk_status mk_koblitz_defer_root(const mk_field *field, uint16_t *progress) {
    (void)field;
    (void)progress;
    return MK_OK;
}

static mk_status follow(mk_task *task);

static const mk_stage check_plan[] MK_FLASH(koblitz_check_plan) = {MK_KOBLITZ_CHECK_STAGES, follow,
                                                                   NULL};
static const mk_stage multiply_plan[] MK_FLASH(koblitz_multiply_plan) = {MK_KOBLITZ_MULTIPLY_STAGES,
                                                                         follow, NULL};

/* One step of the scheme's own plan, whose stages may go back in it. */
static mk_status follow(mk_task *task) {
    const mk_stage **resume = &((mk_job *)task)->method.koblitz.resume;
    const mk_stage *here = task->stage;
    mk_stage stage = MK_FLASH_READ(**resume);
    if (!stage) {
        return MK_OK;
    }
    if (stage == mk_ladder) {
        ++*resume;
        task->stage = multiply_plan;
        return MK_PENDING;
    }
    task->stage = *resume;
    if (task->kind == MK_TASK_VERIFY) {
        *resume = NULL; /* it has no ladder, and no pinned table lies here */
        return MK_PENDING;
    }
    mk_status status = stage(task);
    *resume = task->stage + (status == MK_OK);
    task->stage = here;
    if (status != MK_OK) {
        return status;
    }
    task->progress = 0;
    return MK_PENDING;
}

mk_status mk_koblitz_take_over(mk_task *task) {
    ((mk_job *)task)->method.koblitz.resume = task->stage + 1;
    task->stage = check_plan;
    return MK_PENDING;
}

/* Each starts in the place of mk_verify_divide, which is about to end. */
static const mk_stage sum_plan[] MK_FLASH(koblitz_sum_plan) = {NULL, MK_KOBLITZ_SUM_STAGES,
                                                               mk_verify_compare, NULL};
static const mk_stage pinned_plan[] MK_FLASH(koblitz_pinned_plan) = {
    NULL, mk_koblitz_pinned_vartime, mk_verify_compare, NULL};

mk_status mk_koblitz_invert(const mk_field *field, uint16_t *progress) {
    mk_job *job = job_around(progress, offsetof(mk_job, task.progress));
    if (field == &job->curve.field) {
        return mk_koblitz_invert_step(job, progress);
    }
    mk_status status = MK_KOBLITZ_READ(job, invert_scalar)(field, progress);
    if (status == MK_OK && job->task.kind == MK_TASK_VERIFY) {
        job->task.stage = job->method.comb.table ? pinned_plan : sum_plan;
    }
    return status;
}
