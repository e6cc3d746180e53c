/* The kernels for numbers of up to 2,048 bits, under the rules of arch/kernel.h.
 *
 * Lengths are in digits. A digit is the factor of one row: a word, or with 8-bit limbs the eight
 * bytes that fill an AVR's registers. A `bit` is 0 or 1, and may be a secret. */
#ifndef MK_BIGNUM_DIGITS_H
#define MK_BIGNUM_DIGITS_H

#include "arch/kernel.h"

#if MK_LIMB_BITS == 8
#define MK_DIGIT_BITS 64
#else
#define MK_DIGIT_BITS MK_WORD_BITS
#endif
#define MK_DIGIT_LIMBS ((size_t)MK_DIGIT_BITS / MK_LIMB_BITS)
#define MK_DIGIT_SIZE ((size_t)MK_DIGIT_BITS / 8)

#ifdef MK_CORE_AVR
#define MK_HAS_DIGIT_KERNELS 1
#else
#define MK_HAS_DIGIT_KERNELS 0
#endif

/* (carry : total) = total + a * factor. The carry and the factor are digits, and may be one. */
void mk_big_row(mk_limb *carry, mk_limb *total, const mk_limb *a, const mk_limb *factor,
                mk_count digits);

/* value += addend * bit + carry. Returns the next carry. The addend may be the value. */
mk_limb mk_big_add(mk_limb *value, const mk_limb *addend, mk_limb bit, mk_limb carry,
                   mk_count digits);

/* value -= subtrahend * bit. Returns the borrow. */
mk_limb mk_big_subtract(mk_limb *value, const mk_limb *subtrahend, mk_limb bit, mk_count digits);

/* The low digit of the product of two digits, and both digits of a square. Neither result may
 * overlap an operand. */
void mk_big_low_product(mk_limb *result, const mk_limb *a, const mk_limb *b);
void mk_big_digit_square(mk_limb *result, const mk_limb *a);

#endif
