/* What the self-tests share. */
#ifndef MK_SCHEME_KNOWN_ANSWERS_H
#define MK_SCHEME_KNOWN_ANSWERS_H

#include "../arch/flash.h"
#include "../motekey/selftest.h"

#include <stdbool.h>

/* A private key for any curve: the leading 0 keeps it below every order. */
static inline void mk_selftest_key(uint8_t *key, size_t size) {
    for (size_t i = 0; i < size; i++) {
        key[i] = (uint8_t)(157 * i);
    }
}

static inline bool mk_selftest_matches(const uint8_t *found, const uint8_t *known, size_t size) {
    uint8_t differences = 0;
    for (size_t i = 0; i < size; i++) {
        differences |= found[i] ^ MK_FLASH_READ(known[i]);
    }
    return !differences;
}

#endif
