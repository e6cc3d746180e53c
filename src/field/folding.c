/* What lies above 2^bits is worth delta times itself. One fold leaves less than (delta + 1) 2^bits,
 * so a second leaves less than 2^bits + delta^2, which is below 2p. */
#include "reductions.h"

/* The lower limbs of `wide` gain upper * delta, and the `delta_limbs` above them are written. */
static inline void add_multiple(mk_limb *wide, const mk_limb *upper, const mk_field *field) {
    const mk_limb *delta = field->prime - field->delta_limbs;
    for (; delta != field->prime; delta += MK_WORD_LIMBS, wide += MK_WORD_LIMBS) {
        mk_word factor;
        mk_flash_copy(&factor, delta, sizeof factor);
        MK_WORD_AT(wide + field->limbs) = mk_limbs_mul_add(wide, upper, factor, field->limbs);
    }
}

void mk_reduce_by_folding(mk_limb *result, mk_limb *wide, const mk_field *field) {
    size_t size = field->limbs * sizeof *wide;
    mk_limb *upper = wide + field->limbs;
    for (mk_count folds = 2; folds > 0; folds--) {
        memcpy(result, upper, size);
        memset(upper, 0, size);
        add_multiple(wide, result, field);
    }
    memcpy(result, wide, size);
    mk_reduce_once(result, field, *upper);
}

void mk_reduce_by_shifting(mk_limb *result, mk_limb *wide, const mk_field *field) {
    mk_count limbs = field->limbs;
    mk_count whole = (mk_count)(field->bits / MK_LIMB_BITS);
    mk_count odd_bits = field->bits % MK_LIMB_BITS;
    mk_limb *upper = wide + whole;
    for (mk_count folds = 2; folds > 0; folds--) {
        for (mk_count i = 0; i < limbs; i++) {
            result[i] = (mk_limb)(upper[i] >> odd_bits | (mk_limb)(upper[i + 1] << 1)
                                                             << (MK_LIMB_BITS - 1 - odd_bits));
        }
        *upper &= (mk_limb)(((mk_limb)1 << odd_bits) - 1);
        memset(upper + 1, 0, ((size_t)2 * limbs - whole - 1) * sizeof *wide);
        add_multiple(wide, result, field);
    }
    memcpy(result, wide, limbs * sizeof *wide);
    mk_reduce_once(result, field, 0);
}
