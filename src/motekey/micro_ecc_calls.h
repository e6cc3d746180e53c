/* What uECC.h's functions are made of. It is no part of the API: include uECC.h instead. */
#ifndef MK_MOTEKEY_MICRO_ECC_CALLS_H
#define MK_MOTEKEY_MICRO_ECC_CALLS_H

#ifdef __GNUC__
#define MK_UECC_INLINE __attribute__((always_inline, unused)) static inline
#define MK_UECC_IS_KNOWN(condition) (__builtin_constant_p(condition) && (condition))
#else
#define MK_UECC_INLINE static inline
#define MK_UECC_IS_KNOWN(condition) 0
#endif

/* These are declared again here, since curve.h shows the legacy ones only on request. */
#ifdef MK_CONFIGURED
#define MK_UECC_CURVE(name) MK_CONFIGURED(mk_##name##_as_)
#define MK_UECC_GENERATOR(name) MK_CONFIGURED(mk_##name##_generator_as_)
#else
#define MK_UECC_CURVE(name) mk_##name
#define MK_UECC_GENERATOR(name) mk_##name##_generator
#endif
#define MK_UECC_EACH_CURVE(apply)                                                                  \
    apply(secp160r1) apply(secp192r1) apply(secp224r1) apply(secp256r1) apply(secp256k1)
#define MK_UECC_DECLARE_CURVE(name)                                                                \
    extern const mk_curve MK_UECC_CURVE(name);                                                     \
    extern const mk_generator MK_UECC_GENERATOR(name);
MK_UECC_EACH_CURVE(MK_UECC_DECLARE_CURVE)

#define MK_UECC_HANDLE(name) ((uECC_Curve)(const void *)&MK_UECC_GENERATOR(name))
#define MK_UECC_DEFINE_CURVE(name)                                                                 \
    MK_UECC_INLINE uECC_Curve uECC_##name(void) { return MK_UECC_HANDLE(name); }

const mk_curve *mk_uecc_read_curve(uECC_Curve curve);

/* Where the compiler can tell which curve it is, nothing names the generator any more, so a program
 * that only verifies or agrees on keys carries no table for signing. */
#define MK_UECC_RETURN_IF_KNOWN(name)                                                              \
    if (MK_UECC_IS_KNOWN(curve == MK_UECC_HANDLE(name))) {                                         \
        return &MK_UECC_CURVE(name);                                                               \
    }
MK_UECC_INLINE const mk_curve *mk_uecc_curve(uECC_Curve curve) {
    MK_UECC_EACH_CURVE(MK_UECC_RETURN_IF_KNOWN)
    return mk_uecc_read_curve(curve);
}

extern uECC_RNG_Function mk_uecc_rng;

int mk_uecc_make_key(uint8_t *public_key, uint8_t *private_key, uECC_Curve handle);
int mk_uecc_public_key(const uint8_t *private_key, uint8_t *public_key, uECC_Curve handle);
int mk_uecc_check_key(const uint8_t *public_key, const mk_curve *curve);
void mk_uecc_compress(const uint8_t *public_key, uint8_t *compressed, const mk_curve *curve);
void mk_uecc_decompress(const uint8_t *compressed, uint8_t *public_key, const mk_curve *curve);
int mk_uecc_ecdh(const uint8_t *public_key, const uint8_t *private_key, uint8_t *secret,
                 const mk_curve *curve);
int mk_uecc_sign(const uint8_t *private_key, const uint8_t *digest, unsigned digest_length,
                 uint8_t *signature, uECC_Curve handle);
int mk_uecc_sign_deterministic(const uint8_t *private_key, const uint8_t *digest,
                               unsigned digest_length, const uECC_HashContext *hash,
                               uint8_t *signature, uECC_Curve handle);

/* `verify` is the mk_ecdsa_verify_digest of the caller's profile. */
typedef mk_status mk_uecc_verifier(const mk_curve *curve, const uint8_t *their_public,
                                   size_t public_length, const uint8_t *signature,
                                   size_t signature_length, const uint8_t *digest,
                                   size_t digest_length);
int mk_uecc_verify(const uint8_t *public_key, const uint8_t *digest, unsigned digest_length,
                   const uint8_t *signature, const mk_curve *curve, mk_uecc_verifier *verify);

#endif
