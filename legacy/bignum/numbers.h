/* Plain numbers of whole digits. Their time depends on lengths alone, and a test gives 1 or 0. */
#ifndef MK_BIGNUM_NUMBERS_H
#define MK_BIGNUM_NUMBERS_H

#include "digits.h"

/* mk_mask hides both negations. Given either, clang finds a comparison, and on the MSP430 branches.
 */
static inline mk_limb mk_limb_is_zero(mk_limb limb) {
    return (mk_limb)(mk_mask(mk_top_bit((mk_limb)(limb | mk_mask(limb)))) + 1U);
}

static inline void mk_big_copy(mk_limb *target, const mk_limb *source, mk_count digits) {
    memcpy(target, source, digits * MK_DIGIT_SIZE);
}

static inline void mk_big_clear(mk_limb *value, mk_count digits) {
    memset(value, 0, digits * MK_DIGIT_SIZE);
}

/* From and to big-endian bytes, which must not overlap the number. Decoding fills the digits, and
 * encoding takes the lowest `length` bytes. */
void mk_big_decode(mk_limb *value, mk_count digits, const uint8_t *bytes, size_t length);
void mk_big_encode(uint8_t *bytes, size_t length, const mk_limb *value);

mk_limb mk_big_is_below(const mk_limb *a, const mk_limb *b, mk_count digits);
mk_limb mk_big_are_equal(const mk_limb *a, const mk_limb *b, mk_count digits);
mk_limb mk_big_equals_limb(const mk_limb *value, mk_limb limb, mk_count digits);

static inline mk_limb mk_big_top_bit(const mk_limb *value, mk_count digits) {
    return mk_top_bit(value[digits * MK_DIGIT_LIMBS - 1]);
}

/* Each of these changes the value only if the bit is set. Negation gives modulus - value. */
void mk_big_take(mk_limb *value, const mk_limb *source, mk_limb bit, mk_count digits);
void mk_big_complement(mk_limb *value, mk_limb bit, mk_count digits);
void mk_big_negate(mk_limb *value, const mk_limb *modulus, mk_limb bit, mk_count digits);

/* Takes a value below twice the modulus to below it. */
void mk_big_reduce_once(mk_limb *value, const mk_limb *modulus, mk_count digits);

/* wide = its lower half + a * its upper half, where a is as long as each. Only the rows from
 * `first` up to `end` are done, of one for each digit. */
void mk_big_multiply_rows(mk_limb *wide, const mk_limb *a, mk_count digits, mk_count first,
                          mk_count end);

/* wide = a b, apart from both. */
void mk_big_product(mk_limb *wide, const mk_limb *a, const mk_limb *b, mk_count digits);

/* wide = a^2, apart from it, by rows in the same way. */
void mk_big_square_rows(mk_limb *wide, const mk_limb *a, mk_count digits, mk_count first,
                        mk_count end);

#endif
