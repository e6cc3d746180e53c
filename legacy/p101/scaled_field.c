/* Scaled modular arithmetic (Öztürk, Sunar and Savaş, CHES 2004). A whole formula runs modulo
 * m = 3p = 2^101 + 1, where a reduction is one subtraction. Only its results are brought below p.
 */
#include "p101_choices.h"

enum { BITS = 101, SCALE = 3, LIMBS = MK_LIMBS(BITS) };
enum { WHOLE = BITS / MK_LIMB_BITS, ODD_BITS = BITS % MK_LIMB_BITS };

/* H 2^101 + L is L - H. A product is at most 2^202, so that lies between -m and m. */
void mk_p101_scaled_reduce(mk_limb *result, mk_limb *wide, const mk_field *field) {
    mk_limb *upper = wide + WHOLE;
    for (size_t i = 0; i < LIMBS; i++) {
        result[i] = (mk_limb)(upper[i] >> ODD_BITS | upper[i + 1] << (MK_LIMB_BITS - ODD_BITS));
    }
    upper[0] &= (mk_limb)(((mk_limb)1 << ODD_BITS) - 1);
    for (size_t i = 1; i < LIMBS - WHOLE; i++) {
        upper[i] = 0;
    }
    mk_limb carry = mk_limbs_add(result, wide, MK_COMPLEMENT | MK_ADD | MK_CARRY, LIMBS);
    mk_add_prime(result, field, carry ^ 1U);
}

/* Bit i is set if the program writes slot i. */
static unsigned slots_written(const uint8_t *program) {
    unsigned written = 0;
    for (uint8_t first; (first = MK_FLASH_READ(*program)) != MK_OP_END; program += 2) {
        written |= 1U << (first & 15U);
    }
    return written;
}

void mk_p101_scaled_run(mk_limb *slots, const uint8_t *program, const mk_field *field) {
    mk_field scaled;
    memcpy(&scaled, field, sizeof scaled);
    scaled.prime -= LIMBS;
    mk_assembled_run(slots, program, &scaled);
    for (unsigned written = slots_written(program); written != 0; written >>= 1, slots += LIMBS) {
        for (unsigned left = written & 1U ? SCALE - 1 : 0; left > 0; left--) {
            mk_reduce_once(slots, field, 0);
        }
    }
}

#ifdef MK_CORE_AVR
/* From codegen/avr/p101.py. They leave a slot's top two bytes alone. */
mk_run mk_p101_fused_run;
void mk_p101_fused_unscale(mk_limb *result, const mk_limb *value);

void mk_p101_unrolled_run(mk_limb *slots, const uint8_t *program, const mk_field *field) {
    mk_p101_fused_run(slots, program, field);
    for (unsigned written = slots_written(program); written != 0; written >>= 1, slots += LIMBS) {
        if (written & 1U) {
            mk_p101_fused_unscale(slots, slots);
            slots[LIMBS - 2] = slots[LIMBS - 1] = 0;
        }
    }
}
#endif
