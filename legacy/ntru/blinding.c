#include "blinding.h"

void mk_ntru_seed_blinding(mk_ntru_job *job, uint16_t length, uint8_t length_bound) {
    uint8_t salt_size = job->is.salt_size;
    uint8_t fixed = (uint8_t)(sizeof job->is.oid + (size_t)2 * salt_size);
    mk_ntru_sample_start(job, &job->set->r, fixed + length, fixed + length_bound);
    uint16_t *text = job->wide;
    for (size_t i = 0; i < sizeof job->is.oid; i++) {
        text[i] = job->is.oid[i];
    }
    for (size_t i = 0; i < length_bound; i++) {
        text[sizeof job->is.oid + i] = job->padded[salt_size + 1 + i];
    }
    size_t size = mk_ntru_text_size(job);
    uint16_t at = (uint16_t)(sizeof job->is.oid + length);
    for (size_t i = 0; i < salt_size; i++, at++) {
        mk_ntru_poke(text, size, at, job->padded[i]);
        mk_ntru_poke(text, size, at + salt_size, job->h[i]);
    }
}

void mk_ntru_check_weights(mk_ntru_job *job, const uint16_t *trits) {
    uint16_t ones = 0;
    uint16_t twos = 0;
    for (const uint16_t *end = trits + job->is.n; trits != end; trits++) {
        ones += *trits & 1U;
        twos += *trits >> 1;
    }
    uint16_t least = job->is.least_weight;
    job->flaws |= mk_ntru_below(ones, least) | mk_ntru_below(twos, least) |
                  mk_ntru_below(job->is.n - ones - twos, least);
}
