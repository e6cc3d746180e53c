/* Legacy: TinyECC's ECIES and its ECDH key derivation, for talking to old deployments.
 *
 * This ECIES is malleable. Whoever knows one message of over 20 bytes and its ciphertext can forge
 * shorter ones, and the sign of the ephemeral point is not authenticated. See docs/tinyecc.md.
 *
 * Outputs follow the rules of ecies.h, and mk_ecies_finish finishes all three operations. */
#ifndef MK_MOTEKEY_TINYECC_H
#define MK_MOTEKEY_TINYECC_H

#include "ecies.h"

#ifdef MK_ALLOW_LEGACY
MK_BEGIN_DECLARATIONS

/* A ciphertext is longer than its message by this and the size of a public key. */
#define MK_TINYECC_TAG_SIZE 20

/* The MAC key's size, which is all that Crypto++'s ECIES with SHA-1 does differently. */
typedef enum { MK_MAC_KEY_TINYECC = 20, MK_MAC_KEY_CRYPTOPP = 16 } mk_mac_key;

/* TinyECC sends MK_COMPRESSED. */
MK_MUST_CHECK mk_status mk_tinyecc_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                           size_t *ciphertext_length, mk_point_format format,
                                           const mk_generator *generator,
                                           const uint8_t *their_public, size_t public_length,
                                           const uint8_t *message, size_t message_length,
                                           const mk_rng *rng, mk_mac_key mac_key);
MK_MUST_CHECK mk_status mk_tinyecc_encrypt_start(mk_workspace *work, size_t work_size,
                                                 uint8_t *ciphertext, size_t ciphertext_size,
                                                 mk_point_format format,
                                                 const mk_generator *generator,
                                                 const uint8_t *their_public, size_t public_length,
                                                 const uint8_t *message, size_t message_length,
                                                 const mk_rng *rng, mk_mac_key mac_key);

/* No byte of the message is written before the tag has been checked. */
MK_MUST_CHECK mk_status mk_tinyecc_decrypt(uint8_t *message, size_t message_size,
                                           size_t *message_length, const mk_curve *curve,
                                           const uint8_t *our_private, size_t private_length,
                                           const uint8_t *ciphertext, size_t ciphertext_length,
                                           mk_mac_key mac_key);
MK_MUST_CHECK mk_status mk_tinyecc_decrypt_start(mk_workspace *work, size_t work_size,
                                                 uint8_t *message, size_t message_size,
                                                 const mk_curve *curve, const uint8_t *our_private,
                                                 size_t private_length, const uint8_t *ciphertext,
                                                 size_t ciphertext_length, mk_mac_key mac_key);

/* Fills all of `key` from the X9.63 KDF with SHA-1 over the shared x, with no shared info. */
MK_MUST_CHECK mk_status mk_tinyecc_ecdh(uint8_t *key, size_t key_size, const mk_curve *curve,
                                        const uint8_t *our_private, size_t private_length,
                                        const uint8_t *their_public, size_t public_length);
MK_MUST_CHECK mk_status mk_tinyecc_ecdh_start(mk_workspace *work, size_t work_size, uint8_t *key,
                                              size_t key_size, const mk_curve *curve,
                                              const uint8_t *our_private, size_t private_length,
                                              const uint8_t *their_public, size_t public_length);

MK_END_DECLARATIONS
#endif

#endif
