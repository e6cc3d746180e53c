/* The exponent's run of ones grows through 1, 2, 3, 6, 7, 14, 15, 30, 31, 62, 124, 125 and 250: the
 * prefixes of 250 in binary, each by way of twice the one before. 249S + 12M. */
#include "job25519.h"

enum { ONES = 250, SQUARINGS_PER_STEP = 6 };

static bool is_in_chain(uint_fast8_t length) {
    uint_fast8_t prefix = ONES;
    while (prefix > (length | 1U)) {
        prefix >>= 1;
    }
    return length <= prefix;
}

/* `progress` counts the squarings, so the exponent has one bit more. */
mk_status mk_25519_power_of_ones(const mk_field *field, uint16_t *progress) {
    if (*progress == 0) {
        mk_slots_copy(field, MK_25519_GAP, MK_25519_SUM, 1);
        mk_slots_copy(field, MK_25519_CROSS, MK_25519_SUM, 1);
    }
    for (mk_count left = SQUARINGS_PER_STEP; left > 0; left--) {
        uint_fast8_t length = (uint_fast8_t)(++*progress + 1);
        mk_field_run(field, mk_formula_25519_power_square);
        if (is_in_chain(length)) {
            mk_field_run(field,
                         length & 1U ? mk_formula_25519_power_one : mk_formula_25519_power_twice);
            return length == ONES ? MK_OK : MK_PENDING;
        }
    }
    return MK_PENDING;
}

mk_status mk_25519_invert_by_power(const mk_field *field, uint16_t *progress) {
    if (*progress == ONES - 1) {
        mk_field_run(field, mk_formula_25519_inverse_finish);
        return MK_OK;
    }
    mk_slots_copy(field, MK_25519_SUM, MK_25519_Z, 1);
    mk_25519_power_of_ones(field, progress);
    return MK_PENDING;
}
