/* What the functions behind uECC.h share. */
#ifndef MK_COMPAT_MICRO_ECC_H
#define MK_COMPAT_MICRO_ECC_H

#include "../arch/flash.h"
#include "../uECC.h"

/* For micro-ecc's widest curves. */
typedef uint8_t mk_uecc_point[MK_SECP256R1_PUBLIC_KEY_SIZE];
typedef uint8_t mk_uecc_signature[MK_SECP256R1_SIGNATURE_SIZE];

static inline const mk_generator *mk_uecc_generator(uECC_Curve handle) {
    return (const void *)handle;
}

/* Makes a SEC 1 point of a public key, and returns its length. */
size_t mk_uecc_add_prefix(mk_uecc_point point, const uint8_t *public_key, const mk_curve *curve);

/* An mk_rng's function, over mk_uecc_rng. */
mk_status mk_uecc_fill(uint8_t *out, size_t size, void *unused);

#endif
