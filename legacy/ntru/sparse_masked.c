/* The sparse product for cores that may have a cache, where no place may choose an address. */
#include "convolve.h"

#include "arch/flash.h"
#include "masks.h"

#if MK_CORE_HAS_CACHE

enum { ROTATIONS_PER_STEP = 24, SHIFTER_STAGES = 9 };

static uint16_t is_among(uint16_t place, const uint16_t *places, size_t count) {
    uint16_t found = 0;
    for (size_t i = 0; i < count; i++) {
        found |= mk_ntru_equal(place, places[i]);
    }
    return found;
}

static void add_run(uint16_t *restrict sum, const uint16_t *restrict run, size_t count,
                    uint16_t plus, uint16_t minus) {
    for (size_t k = 0; k < count; k++) {
        sum[k] = (uint16_t)(sum[k] + (run[k] & plus) - (run[k] & minus));
    }
}

/* Adds all n rotations, each under the masks of its coefficient. */
static mk_status every_rotation_step(const mk_ntru_sparse *product, uint16_t *progress) {
    size_t n = product->n;
    size_t minus_count = product->minus_count;
    uint16_t place = *progress;
    for (size_t left = ROTATIONS_PER_STEP; left > 0 && place < n; left--, place++) {
        uint16_t minus = is_among(place, product->places, minus_count);
        uint16_t plus =
            is_among(place, product->places + minus_count, product->count - minus_count);
        add_run(product->sum + place, product->wide, n - place, plus, minus);
        add_run(product->sum, product->wide + n - place, place, plus, minus);
    }
    *progress = place;
    return place < n ? MK_PENDING : MK_OK;
}

/* Multiplies by x^distance in place, as a barrel shifter does. Since n is prime, each stage's
 * stride visits every coefficient in one cycle. */
static void rotate(uint16_t *wide, size_t n, uint16_t distance) {
    for (size_t stride = 1; stride < n; stride *= 2, distance >>= 1) {
        unsigned moves = mk_ntru_opaque((uint16_t)(0U - (distance & 1U)));
        unsigned carried = wide[0];
        size_t at = 0;
        do {
            at += stride;
            if (at >= n) {
                at -= n;
            }
            unsigned here = wide[at];
            wide[at] = (uint16_t)(here ^ (moves & (here ^ carried)));
            carried = here;
        } while (at != 0);
    }
}

/* Turns `wide` from each place to the next, and at last back to where it was. */
static mk_status shifter_step(const mk_ntru_sparse *product, uint16_t *progress) {
    uint16_t n = (uint16_t)product->n;
    size_t i = (*progress)++;
    uint16_t from = i > 0 ? product->places[i - 1] : 0;
    uint16_t to = i < product->count ? product->places[i] : 0;
    rotate(product->wide, n, mk_ntru_reduce_once((uint16_t)(to + n - from), n));
    if (i == product->count) {
        return MK_OK;
    }
    uint16_t minus = i < product->minus_count ? 0xFFFF : 0;
    add_run(product->sum, product->wide, n, (uint16_t)~minus, minus);
    return MK_PENDING;
}

mk_status mk_ntru_sparse_step(const mk_ntru_sparse *product, uint16_t *progress) {
    if (*progress == 0 && !product->adds) {
        memset(product->sum, 0, product->n * sizeof(uint16_t));
    }
    return SHIFTER_STAGES * product->count < product->n ? shifter_step(product, progress)
                                                        : every_rotation_step(product, progress);
}

#endif
