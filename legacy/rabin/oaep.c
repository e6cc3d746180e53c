#include "oaep.h"

#include "arch/disclosure.h"
#include "sym/bytewise.h"

static size_t digest_size(const mk_rabin_job *job) { return job->hasher.hash.digest_size; }
static uint8_t *data_of(const mk_rabin_job *job) { return mk_oaep_seed(job) + digest_size(job); }
static size_t data_size(const mk_rabin_job *job) { return job->rabin.size - 1 - digest_size(job); }

mk_status mk_oaep_format(const mk_rabin_job *job, const uint8_t *message, size_t length) {
    if (!mk_is_buffer(message, length)) {
        return MK_ERR_ARGUMENT;
    }
    if (length >= data_size(job) - digest_size(job)) {
        return MK_ERR_LENGTH;
    }
    mk_flash_copy(data_of(job), job->rabin.empty_digest, digest_size(job));
    uint8_t *start = job->block + job->rabin.size - length;
    start[-1] = 1;
    if (length > 0) {
        memcpy(start, message, length);
    }
    return MK_OK;
}

/* One digest of MGF1, after the hasher has taken in the mask's seed. */
static void apply_mask(const mk_rabin_job *job, uint8_t *target, size_t size, uint8_t index) {
    const uint8_t counter[4] = {0, 0, 0, index};
    mk_hasher_update(&job->hasher, counter, sizeof counter);
    mk_bytes_xor(target, mk_hasher_finish(&job->hasher), size);
}

mk_status mk_oaep_mask_data(mk_task *task) {
    const mk_rabin_job *job = (mk_rabin_job *)task;
    size_t size = digest_size(job);
    size_t done = task->progress * size;
    size_t left = data_size(job) - done;
    mk_hasher_start(&job->hasher);
    mk_hasher_update(&job->hasher, mk_oaep_seed(job), size);
    apply_mask(job, data_of(job) + done, left < size ? left : size, (uint8_t)task->progress++);
    return left > size ? MK_PENDING : MK_OK;
}

mk_status mk_oaep_mask_seed(mk_task *task) {
    mk_rabin_job *job = (mk_rabin_job *)task;
    if (task->progress++ == 0) {
        mk_hasher_start(&job->hasher);
        job->message = (mk_input){data_of(job), data_size(job)};
    }
    mk_status status = mk_hasher_absorb_step(&job->hasher, &job->message);
    if (status == MK_OK) {
        apply_mask(job, mk_oaep_seed(job), digest_size(job), 0);
    }
    return status;
}

/* Telling one fault from another would let an attacker decrypt (Manger, CRYPTO 2001). */
mk_limb mk_oaep_is_valid(const mk_rabin_job *job, const uint8_t *block) {
    const uint8_t *next = block + 1 + digest_size(job);
    mk_limb faults = block[0];
    for (size_t i = 0; i < digest_size(job); i++) {
        faults |= (mk_limb)(*next++ ^ MK_FLASH_READ(job->rabin.empty_digest[i]));
    }
    mk_limb first = 0; /* of the bytes that are not 0 */
    for (; next != block + job->rabin.size; next++) {
        first |= (mk_limb)(*next & mk_mask(mk_limb_is_zero(first)));
    }
    return mk_limb_is_zero((mk_limb)(faults | (first ^ 1U)));
}

mk_input mk_oaep_message_vartime(const mk_rabin_job *job) {
    const uint8_t *next = data_of(job) + digest_size(job);
    while (MK_DISCLOSED(*next++ == 0)) {
    }
    return (mk_input){next, (size_t)(job->block + job->rabin.size - next)};
}
