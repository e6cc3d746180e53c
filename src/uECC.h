/* micro-ecc's API over motekey. docs/micro-ecc.md lists what differs.
 *
 * A public key is x then y, and a signature r then s, each big-endian and of the curve's size: 20,
 * 24, 28 or 32 bytes. So is a private key, except that secp160r1's has 21 bytes. A function that
 * returns an int gives 1 for success, and otherwise 0 and zeroed outputs.
 *
 * The functions are inline so that they follow the MK_PROFILE of the file that includes this. */
#ifndef MK_UECC_H
#define MK_UECC_H

#include "motekey/ecdsa.h"

#if defined(uECC_VLI_NATIVE_LITTLE_ENDIAN) && uECC_VLI_NATIVE_LITTLE_ENDIAN
#error "motekey's uECC.h has only the big-endian layout: remove uECC_VLI_NATIVE_LITTLE_ENDIAN"
#endif

/* For code that tests them. A curve or a call that is not named costs nothing. */
#ifndef uECC_SUPPORTS_secp160r1
#define uECC_SUPPORTS_secp160r1 1
#endif
#ifndef uECC_SUPPORTS_secp192r1
#define uECC_SUPPORTS_secp192r1 1
#endif
#ifndef uECC_SUPPORTS_secp224r1
#define uECC_SUPPORTS_secp224r1 1
#endif
#ifndef uECC_SUPPORTS_secp256r1
#define uECC_SUPPORTS_secp256r1 1
#endif
#ifndef uECC_SUPPORTS_secp256k1
#define uECC_SUPPORTS_secp256k1 1
#endif
#ifndef uECC_SUPPORT_COMPRESSED_POINT
#define uECC_SUPPORT_COMPRESSED_POINT 1
#endif

MK_BEGIN_DECLARATIONS

/* The address of an mk_generator. */
struct uECC_Curve_t;
typedef const struct uECC_Curve_t *uECC_Curve;

/* Fills `dest` with unpredictable bytes and returns 1, or returns 0. */
typedef int (*uECC_RNG_Function)(uint8_t *dest, unsigned size);

/* A caller's hash. Its own state may follow this in a larger struct. */
typedef struct uECC_HashContext {
    void (*init_hash)(const struct uECC_HashContext *context);
    void (*update_hash)(const struct uECC_HashContext *context, const uint8_t *message,
                        unsigned message_size);
    void (*finish_hash)(const struct uECC_HashContext *context, uint8_t *hash_result);
    unsigned block_size;
    unsigned result_size;
    uint8_t *tmp; /* 2 result_size + block_size bytes */
} uECC_HashContext;

#include "motekey/micro_ecc_calls.h"

/* uECC_Curve uECC_secp256r1(void), and so on. secp160r1 gives about 80 bits of security, and
 * secp192r1 96. */
MK_UECC_EACH_CURVE(MK_UECC_DEFINE_CURVE)

/* The default is the system's source on Linux, macOS, other Unixes and Windows, and none elsewhere.
 */
MK_UECC_INLINE void uECC_set_rng(uECC_RNG_Function rng_function) { mk_uecc_rng = rng_function; }
MK_UECC_INLINE uECC_RNG_Function uECC_get_rng(void) { return mk_uecc_rng; }

MK_UECC_INLINE int uECC_curve_private_key_size(uECC_Curve curve) {
    return (int)mk_private_key_size(mk_uecc_curve(curve));
}

MK_UECC_INLINE int uECC_curve_public_key_size(uECC_Curve curve) {
    return 2 * (int)mk_secret_size(mk_uecc_curve(curve));
}

/* Fails without a random source. */
MK_UECC_INLINE int uECC_make_key(uint8_t *public_key, uint8_t *private_key, uECC_Curve curve) {
    return mk_uecc_make_key(public_key, private_key, curve);
}

MK_UECC_INLINE int uECC_compute_public_key(const uint8_t *private_key, uint8_t *public_key,
                                           uECC_Curve curve) {
    return mk_uecc_public_key(private_key, public_key, curve);
}

MK_UECC_INLINE int uECC_valid_public_key(const uint8_t *public_key, uECC_Curve curve) {
    return mk_uecc_check_key(public_key, mk_uecc_curve(curve));
}

/* A compressed key is one byte longer than the curve's size. */
MK_UECC_INLINE void uECC_compress(const uint8_t *public_key, uint8_t *compressed,
                                  uECC_Curve curve) {
    mk_uecc_compress(public_key, compressed, mk_uecc_curve(curve));
}

/* An x that is not on the curve gives zeros, which no function takes as a key. */
MK_UECC_INLINE void uECC_decompress(const uint8_t *compressed, uint8_t *public_key,
                                    uECC_Curve curve) {
    mk_uecc_decompress(compressed, public_key, mk_uecc_curve(curve));
}

/* The secret has the curve's size. Hash it before using it as a key. */
MK_UECC_INLINE int uECC_shared_secret(const uint8_t *public_key, const uint8_t *private_key,
                                      uint8_t *secret, uECC_Curve curve) {
    return mk_uecc_ecdh(public_key, private_key, secret, mk_uecc_curve(curve));
}

/* Fails without a random source. */
MK_UECC_INLINE int uECC_sign(const uint8_t *private_key, const uint8_t *message_hash,
                             unsigned hash_size, uint8_t *signature, uECC_Curve curve) {
    return mk_uecc_sign(private_key, message_hash, hash_size, signature, curve);
}

MK_UECC_INLINE int uECC_sign_deterministic(const uint8_t *private_key, const uint8_t *message_hash,
                                           unsigned hash_size, const uECC_HashContext *hash_context,
                                           uint8_t *signature, uECC_Curve curve) {
    return mk_uecc_sign_deterministic(private_key, message_hash, hash_size, hash_context, signature,
                                      curve);
}

MK_UECC_INLINE int uECC_verify(const uint8_t *public_key, const uint8_t *message_hash,
                               unsigned hash_size, const uint8_t *signature, uECC_Curve curve) {
    return mk_uecc_verify(public_key, message_hash, hash_size, signature, mk_uecc_curve(curve),
                          mk_ecdsa_verify_digest);
}

MK_END_DECLARATIONS

#endif
