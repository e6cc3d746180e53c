/* Diffie-Hellman modulo a 1,024-bit prime. Legacy: at most 80 bits of security, and less on a prime
 * that many share. Numbers are big-endian. The secret keeps its leading zeros and is not uniform:
 * derive keys from it with mk_x963_kdf. */
#ifndef MK_MOTEKEY_DH1024_H
#define MK_MOTEKEY_DH1024_H

#include "motekey/random.h"
#include "motekey/steps.h"

#ifdef MK_ALLOW_LEGACY
MK_BEGIN_DECLARATIONS

#define MK_DH1024_PRIVATE_KEY_SIZE 20 /* as generated; the calls take 1 to 32 bytes */
#define MK_DH1024_PRIVATE_KEY_SIZE_MAX 32
#define MK_DH1024_PUBLIC_KEY_SIZE 128
#define MK_DH1024_SECRET_SIZE 128
#define MK_DH1024_WORKSPACE ((16 * sizeof(void *) + 1008) / sizeof(mk_workspace))

/* Declare one with either initializer. A start call copies the prime.
 *
 * MK_DH1024_RFC5114 is the group of that RFC's section 2.1. A peer's key must lie in its subgroup
 * of 160-bit order, and checking that takes as long as the agreement itself.
 *
 * MK_DH1024_GENERATOR_2 is the caller's prime, of exactly 1,024 bits. It must be a safe prime,
 * which is not tested: only then does the check that 1 < key < p - 1 keep out small subgroups. */
typedef struct {
    const struct mk_dh1024_constants *constants;
    const uint8_t *prime;
    size_t prime_length;
} mk_dh1024_group;
extern const struct mk_dh1024_constants mk_dh1024_rfc5114;
#define MK_DH1024_RFC5114 {&mk_dh1024_rfc5114, NULL, 0}
#define MK_DH1024_GENERATOR_2(prime, prime_length) {NULL, (prime), (prime_length)}

MK_MUST_CHECK mk_status mk_dh1024_keygen(uint8_t *private_key, size_t private_size,
                                         uint8_t *public_key, size_t public_size,
                                         const mk_dh1024_group *group, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_dh1024_keygen_start(mk_workspace *work, size_t work_size,
                                               const mk_dh1024_group *group, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_dh1024_keygen_finish(uint8_t *private_key, size_t private_size,
                                                uint8_t *public_key, size_t public_size,
                                                mk_workspace *work);

/* The public key of a given private key. Time goes by that key's length, not by its value. */
MK_MUST_CHECK mk_status mk_dh1024_public_key(uint8_t *public_key, size_t public_size,
                                             const mk_dh1024_group *group,
                                             const uint8_t *private_key, size_t private_length);
MK_MUST_CHECK mk_status mk_dh1024_public_key_start(mk_workspace *work, size_t work_size,
                                                   const mk_dh1024_group *group,
                                                   const uint8_t *private_key,
                                                   size_t private_length);
MK_MUST_CHECK mk_status mk_dh1024_public_key_finish(uint8_t *public_key, size_t public_size,
                                                    mk_workspace *work);

/* The shared secret. The peer's key is refused with MK_ERR_LENGTH, MK_ERR_POINT_RANGE or
 * MK_ERR_POINT_SUBGROUP, and with MK_ERR_POINT_SMALL_ORDER if it makes the secret 0, 1 or p - 1. */
MK_MUST_CHECK mk_status mk_dh1024_agree(uint8_t *raw_secret, size_t secret_size,
                                        const mk_dh1024_group *group, const uint8_t *our_private,
                                        size_t private_length, const uint8_t *their_public,
                                        size_t public_length);
MK_MUST_CHECK mk_status mk_dh1024_agree_start(mk_workspace *work, size_t work_size,
                                              const mk_dh1024_group *group,
                                              const uint8_t *our_private, size_t private_length,
                                              const uint8_t *their_public, size_t public_length);
MK_MUST_CHECK mk_status mk_dh1024_agree_finish(uint8_t *raw_secret, size_t secret_size,
                                               mk_workspace *work);

MK_END_DECLARATIONS
#endif

#endif
