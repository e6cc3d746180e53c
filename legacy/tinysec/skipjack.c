/* NIST's "SKIPJACK and KEA Algorithm Specifications", version 2.0, section II. No word is moved:
 * w1 starts one place earlier after each step. */
#include "skipjack.h"

#ifndef MK_CORE_AVR
#include "arch/kernel.h"
#include "generated/f_table.h"

enum { STEPS = 32, RULE_B = 8 };

#if MK_CORE_HAS_CACHE
/* Reads the whole table, in pairs of limbs. */
static uint8_t f(uint8_t index) {
    mk_limb pair[2];
    mk_table_select(pair, skipjack_f, 256 / sizeof pair, (mk_limb)(index / sizeof pair), 2);
    pair[0] ^= (pair[0] ^ pair[1]) & mk_mask(index / sizeof(mk_limb) & 1U);
    return (uint8_t)(pair[0] >> 8U * (index % sizeof(mk_limb)));
}
#else
/* Those cores are little-endian. */
static uint8_t f(uint8_t index) { return MK_FLASH_READ(((const uint8_t *)skipjack_f)[index]); }
#endif

/* Where word w1 + `later` is before this step, which counts from 0. */
static uint8_t *word(uint8_t *block, unsigned step, unsigned later) {
    return block + (size_t)2 * ((later - step) % 4U);
}

/* Rule A adds w1 and the counter to w4, and rule B to w2. */
static void mix(uint8_t *block, unsigned step) {
    const uint8_t *first = word(block, step, 0);
    uint8_t *target = word(block, step, step & RULE_B ? 1 : 3);
    target[0] ^= first[0];
    target[1] ^= (uint8_t)(first[1] ^ (step + 1));
}

void mk_tinysec_skipjack_encrypt(uint8_t block[8], const uint8_t *schedule) {
    const uint8_t *key = schedule;
    for (unsigned step = 0; step < STEPS; step++) {
        uint8_t *first = word(block, step, 0);
        if (step & RULE_B) {
            mix(block, step);
        }
        first[0] ^= f(first[1] ^ key[0]);
        first[1] ^= f(first[0] ^ key[1]);
        first[0] ^= f(first[1] ^ key[2]);
        first[1] ^= f(first[0] ^ key[3]);
        if (!(step & RULE_B)) {
            mix(block, step);
        }
        key += key < schedule + MK_SKIPJACK_KEY_SIZE ? 4 : 4 - MK_SKIPJACK_KEY_SIZE;
    }
}

void mk_tinysec_skipjack_decrypt(uint8_t block[8], const uint8_t *schedule) {
    const uint8_t *key = schedule + 4 * STEPS % MK_SKIPJACK_KEY_SIZE;
    for (unsigned step = STEPS; step-- > 0;) {
        uint8_t *first = word(block, step, 0);
        key += key < schedule + 4 ? MK_SKIPJACK_KEY_SIZE - 4 : -4;
        if (!(step & RULE_B)) {
            mix(block, step);
        }
        first[1] ^= f(first[0] ^ key[3]);
        first[0] ^= f(first[1] ^ key[2]);
        first[1] ^= f(first[0] ^ key[1]);
        first[0] ^= f(first[1] ^ key[0]);
        if (step & RULE_B) {
            mix(block, step);
        }
    }
}
#endif
