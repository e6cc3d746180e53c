/* A packed polynomial times a list of places. */
#include "job.h"

mk_status mk_ntru_load_operand(mk_task *task) {
    mk_ntru_job *job = (mk_ntru_job *)task;
    mk_ntru_unpack(job->wide, job->operand, job->is.n, job->is.bits);
    return MK_OK;
}

/* A plausibility test: g(1) is 0 and so h(1) must be, and a small h would hide nothing. Half of a
 * real key's coefficients are nearer to q/2 than to 0; an eighth must be. */
mk_status mk_ntru_load_public_key(mk_task *task) {
    mk_ntru_job *job = (mk_ntru_job *)task;
    job->operand = job->h;
    mk_ntru_load_operand(task);
    uint16_t half = mk_ntru_modulo_q(job) / 2 + 1U;
    uint16_t total = 0;
    uint16_t large = 0;
    for (const uint16_t *h = job->wide, *end = h + job->is.n; h != end; h++) {
        total += *h;
        large -= mk_ntru_below(0, (*h + half / 2) & half);
    }
    bool is_plausible = (total & mk_ntru_modulo_q(job)) == 0 && large >= job->is.n / 8;
    return is_plausible ? MK_OK : MK_ERR_NTRU_PUBLIC_KEY;
}

static mk_status multiply(mk_ntru_job *job, uint16_t *sum, uint16_t *wide, size_t factor) {
    const uint16_t *ends = job->shape.ends + 2 * factor;
    size_t start = factor > 0 ? ends[-1] : 0;
    if (ends[1] == start) {
        return MK_OK;
    }
    mk_ntru_sparse product = {.places = job->places + start,
                              .n = job->is.n,
                              .minus_count = ends[0] - start,
                              .count = ends[1] - start,
                              .bits = job->is.bits,
                              .adds = factor == 2};
    product.sum = sum;
    product.wide = wide;
    return MK_NTRU_SPARSE_STEP(&product, &job->task.progress);
}

mk_status mk_ntru_multiply_t1(mk_task *task) {
    mk_ntru_job *job = (mk_ntru_job *)task;
    return multiply(job, job->sum, job->wide, 0);
}

mk_status mk_ntru_multiply_t2(mk_task *task) {
    mk_ntru_job *job = (mk_ntru_job *)task;
    return multiply(job, job->wide, job->sum, 1);
}

/* The second product has overwritten the operand. */
mk_status mk_ntru_reload_operand(mk_task *task) {
    mk_ntru_job *job = (mk_ntru_job *)task;
    if (!mk_ntru_is_product(&job->shape)) {
        return MK_OK;
    }
    uint16_t *sum = job->wide;
    job->wide = job->sum;
    job->sum = sum;
    return mk_ntru_load_operand(task);
}

mk_status mk_ntru_multiply_t3(mk_task *task) {
    mk_ntru_job *job = (mk_ntru_job *)task;
    return multiply(job, job->sum, job->wide, 2);
}

mk_status mk_ntru_complete_f(mk_task *task) {
    mk_ntru_job *job = (mk_ntru_job *)task;
    if (mk_ntru_is_product(&job->shape)) {
        const uint16_t *wide = job->wide;
        for (uint16_t *sum = job->sum, *end = sum + job->is.n; sum != end; sum++) {
            *sum = (uint16_t)(mk_ntru_opaque((uint16_t)(*sum << 1)) + *sum + *wide++);
        }
    }
    return MK_OK;
}
