/* Rabin encryption with OAEP, and Rabin-Williams signatures (IEEE 1363, with EMSA2). Each size has
 * one hash for both: SHA-1 at 512 bits, and SHA-256 above.
 *
 * A public key is the modulus, and like a ciphertext and a signature is MK_RABIN_SIZE(bits) bytes,
 * big-endian. docs/legacy/rabin.md gives the private key's layout. */
#ifndef MK_MOTEKEY_RABIN_H
#define MK_MOTEKEY_RABIN_H

#include "motekey/random.h"
#include "motekey/steps.h"

MK_BEGIN_DECLARATIONS

typedef struct mk_rabin mk_rabin;

extern const mk_rabin mk_rabin2048; /* 112 bits of security */
#ifdef MK_ALLOW_LEGACY
extern const mk_rabin mk_rabin1024; /* 80 bits */
extern const mk_rabin mk_rabin512;  /* none: such a modulus is factored in hours */
#endif

#define MK_RABIN_SIZE(bits) ((bits) / 8)
#define MK_RABIN_PRIVATE_KEY_SIZE(bits) (1 + 5 * ((bits) / 16))
#define MK_RABIN_MESSAGE_MAX(bits) ((bits) / 8 - ((bits) == 512 ? 42 : 66))

/* For any operation, and for encryption and verification alone. */
#define MK_RABIN_WORKSPACE(bits) ((24 * sizeof(void *) + 144 + 15 * (size_t)(bits) / 16) / 8)
#define MK_RABIN_PUBLIC_WORKSPACE(bits) ((24 * sizeof(void *) + 144 + (size_t)(bits) / 2) / 8)

/* Meant for a host: on a mote it takes from minutes to hours. */
MK_MUST_CHECK mk_status mk_rabin_keygen(uint8_t *private_key, size_t private_size,
                                        uint8_t *public_key, size_t public_size,
                                        const mk_rabin *rabin, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_rabin_keygen_start(mk_workspace *work, size_t work_size,
                                              const mk_rabin *rabin, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_rabin_keygen_finish(uint8_t *private_key, size_t private_size,
                                               uint8_t *public_key, size_t public_size,
                                               mk_workspace *work);

/* A message over MK_RABIN_MESSAGE_MAX is MK_ERR_LENGTH. */
MK_MUST_CHECK mk_status mk_rabin_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                         const mk_rabin *rabin, const uint8_t *their_public,
                                         size_t public_length, const uint8_t *message,
                                         size_t message_length, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_rabin_encrypt_start(mk_workspace *work, size_t work_size,
                                               const mk_rabin *rabin, const uint8_t *their_public,
                                               size_t public_length, const uint8_t *message,
                                               size_t message_length, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_rabin_encrypt_finish(uint8_t *ciphertext, size_t ciphertext_size,
                                                mk_workspace *work);

/* Whatever is wrong with a ciphertext of the right length, it is MK_ERR_CIPHERTEXT_MISMATCH. */
MK_MUST_CHECK mk_status mk_rabin_decrypt(uint8_t *message, size_t message_size,
                                         size_t *message_length, const mk_rabin *rabin,
                                         const uint8_t *our_private, size_t private_length,
                                         const uint8_t *ciphertext, size_t ciphertext_length);
MK_MUST_CHECK mk_status mk_rabin_decrypt_start(mk_workspace *work, size_t work_size,
                                               const mk_rabin *rabin, const uint8_t *our_private,
                                               size_t private_length, const uint8_t *ciphertext,
                                               size_t ciphertext_length);
MK_MUST_CHECK mk_status mk_rabin_decrypt_finish(uint8_t *message, size_t message_size,
                                                size_t *message_length, mk_workspace *work);

/* Deterministic. The signature is verified before it is released, and if it is wrong, as from a
 * damaged key, the status is MK_ERR_PRIVATE_KEY. */
MK_MUST_CHECK mk_status mk_rabin_sign_message(uint8_t *signature, size_t signature_size,
                                              const mk_rabin *rabin, const uint8_t *our_private,
                                              size_t private_length, const uint8_t *message,
                                              size_t message_length);
MK_MUST_CHECK mk_status mk_rabin_sign_message_start(mk_workspace *work, size_t work_size,
                                                    const mk_rabin *rabin,
                                                    const uint8_t *our_private,
                                                    size_t private_length, const uint8_t *message,
                                                    size_t message_length);
MK_MUST_CHECK mk_status mk_rabin_sign_message_finish(uint8_t *signature, size_t signature_size,
                                                     mk_workspace *work);

MK_MUST_CHECK mk_status mk_rabin_verify_message(const mk_rabin *rabin, const uint8_t *their_public,
                                                size_t public_length, const uint8_t *signature,
                                                size_t signature_length, const uint8_t *message,
                                                size_t message_length);
MK_MUST_CHECK mk_status mk_rabin_verify_message_start(
    mk_workspace *work, size_t work_size, const mk_rabin *rabin, const uint8_t *their_public,
    size_t public_length, const uint8_t *signature, size_t signature_length, const uint8_t *message,
    size_t message_length);
MK_MUST_CHECK mk_status mk_rabin_verify_message_finish(mk_workspace *work);

MK_END_DECLARATIONS

#endif
