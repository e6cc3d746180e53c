#include "numbers.h"

void mk_big_decode(mk_limb *value, mk_count digits, const uint8_t *bytes, size_t length) {
    mk_big_clear(value, digits);
    for (size_t i = 0; i < length; i++) {
        value[i / sizeof *value] |=
            (mk_limb)((mk_limb)bytes[length - 1 - i] << i % sizeof *value * 8);
    }
}

void mk_big_encode(uint8_t *bytes, size_t length, const mk_limb *value) {
    for (size_t i = 0; i < length; i++) {
        bytes[length - 1 - i] = (uint8_t)(value[i / sizeof *value] >> i % sizeof *value * 8);
    }
}

/* The borrow comes from the top bits: some compilers branch on a double limb's. */
mk_limb mk_big_is_below(const mk_limb *a, const mk_limb *b, mk_count digits) {
    mk_limb borrow = 0;
    for (size_t i = 0; i < digits * MK_DIGIT_LIMBS; i++) {
        mk_limb difference = (mk_limb)(a[i] - b[i] - borrow);
        borrow = mk_top_bit((mk_limb)((~a[i] & b[i]) | ((~a[i] | b[i]) & difference)));
    }
    return borrow;
}

mk_limb mk_big_are_equal(const mk_limb *a, const mk_limb *b, mk_count digits) {
    mk_limb difference = 0;
    for (size_t i = 0; i < digits * MK_DIGIT_LIMBS; i++) {
        difference |= a[i] ^ b[i];
    }
    return mk_limb_is_zero(difference);
}

mk_limb mk_big_equals_limb(const mk_limb *value, mk_limb limb, mk_count digits) {
    mk_limb difference = value[0] ^ limb;
    for (size_t i = 1; i < digits * MK_DIGIT_LIMBS; i++) {
        difference |= value[i];
    }
    return mk_limb_is_zero(difference);
}

void mk_big_take(mk_limb *value, const mk_limb *source, mk_limb bit, mk_count digits) {
    mk_limb mask = mk_mask(bit);
    for (size_t i = 0; i < digits * MK_DIGIT_LIMBS; i++) {
        value[i] ^= (value[i] ^ source[i]) & mask;
    }
}

void mk_big_complement(mk_limb *value, mk_limb bit, mk_count digits) {
    mk_limb mask = mk_mask(bit);
    for (size_t i = 0; i < digits * MK_DIGIT_LIMBS; i++) {
        value[i] ^= mask;
    }
}

void mk_big_negate(mk_limb *value, const mk_limb *modulus, mk_limb bit, mk_count digits) {
    mk_big_complement(value, bit, digits);
    mk_big_add(value, modulus, bit, bit, digits);
}

void mk_big_reduce_once(mk_limb *value, const mk_limb *modulus, mk_count digits) {
    mk_big_add(value, modulus, mk_big_subtract(value, modulus, 1, digits), 0, digits);
}

/* Each row's carry replaces the factor that it has just used. */
void mk_big_multiply_rows(mk_limb *wide, const mk_limb *a, mk_count digits, mk_count first,
                          mk_count end) {
    for (wide += first * MK_DIGIT_LIMBS; first < end; first++, wide += MK_DIGIT_LIMBS) {
        mk_limb *factor = wide + digits * MK_DIGIT_LIMBS;
        mk_big_row(factor, wide, a, factor, digits);
    }
}

void mk_big_product(mk_limb *wide, const mk_limb *a, const mk_limb *b, mk_count digits) {
    mk_big_clear(wide, digits);
    mk_big_copy(wide + digits * MK_DIGIT_LIMBS, b, digits);
    mk_big_multiply_rows(wide, a, digits, 0, digits);
}

static void double_and_add_squares(mk_limb *wide, const mk_limb *a, mk_count digits) {
    mk_limb *upper = wide + digits * MK_DIGIT_LIMBS;
    mk_big_add(upper, upper, 1, mk_big_add(wide, wide, 1, 0, digits), digits);
    mk_limb carry = 0;
    for (; digits > 0; digits--, a += MK_DIGIT_LIMBS, wide += 2 * MK_DIGIT_LIMBS) {
        mk_limb square[2 * MK_DIGIT_LIMBS];
        mk_big_digit_square(square, a);
        carry = mk_big_add(wide, square, 1, carry, 2);
    }
}

/* The rows are the products above the diagonal, which leaves the last one free for the rest. */
void mk_big_square_rows(mk_limb *wide, const mk_limb *a, mk_count digits, mk_count first,
                        mk_count end) {
    if (first == 0) {
        mk_big_clear(wide, digits);
    }
    for (; first < end; first++) {
        mk_limb *carry = wide + ((size_t)digits + first) * MK_DIGIT_LIMBS;
        mk_count length = (mk_count)(digits - first - 1);
        const mk_limb *factor = a + first * MK_DIGIT_LIMBS;
        if (length > 0) {
            mk_big_row(carry, carry - length * MK_DIGIT_LIMBS, factor + MK_DIGIT_LIMBS, factor,
                       length);
        } else {
            mk_big_clear(carry, 1);
            double_and_add_squares(wide, a, digits);
        }
    }
}
