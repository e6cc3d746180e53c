/* ECDSA (SEC 1, section 4.1). A signature is r then s, each big-endian and of the order's size. */
#ifndef MK_MOTEKEY_ECDSA_H
#define MK_MOTEKEY_ECDSA_H

#include "curve.h"
#include "hash.h"
#include "random.h"

#ifdef MK_CONFIGURED
#define mk_ecdsa_verify_message MK_CONFIGURED(mk_ecdsa_verify_message_as_)
#define mk_ecdsa_verify_message_start MK_CONFIGURED(mk_ecdsa_verify_message_start_as_)
#define mk_ecdsa_verify_digest MK_CONFIGURED(mk_ecdsa_verify_digest_as_)
#define mk_ecdsa_verify_digest_start MK_CONFIGURED(mk_ecdsa_verify_digest_start_as_)
#endif

MK_BEGIN_DECLARATIONS

/* Signing. The nonce follows RFC 6979 with `hash`, which should be the hash that made the digest.
 * With a null `extra_rng` the signature is deterministic; otherwise 32 random bytes join the
 * derivation (section 3.6). A digest may have any length but 0. */
MK_MUST_CHECK mk_status mk_ecdsa_sign_message(uint8_t *signature, size_t signature_size,
                                              const mk_generator *generator, const mk_hash *hash,
                                              const uint8_t *private_key, size_t private_length,
                                              const uint8_t *message, size_t message_length,
                                              const mk_rng *extra_rng);
MK_MUST_CHECK mk_status mk_ecdsa_sign_message_start(mk_workspace *work, size_t work_size,
                                                    const mk_generator *generator,
                                                    const mk_hash *hash, const uint8_t *private_key,
                                                    size_t private_length, const uint8_t *message,
                                                    size_t message_length, const mk_rng *extra_rng);
MK_MUST_CHECK mk_status mk_ecdsa_sign_digest(uint8_t *signature, size_t signature_size,
                                             const mk_generator *generator, const mk_hash *hash,
                                             const uint8_t *private_key, size_t private_length,
                                             const uint8_t *digest, size_t digest_length,
                                             const mk_rng *extra_rng);
MK_MUST_CHECK mk_status mk_ecdsa_sign_digest_start(mk_workspace *work, size_t work_size,
                                                   const mk_generator *generator,
                                                   const mk_hash *hash, const uint8_t *private_key,
                                                   size_t private_length, const uint8_t *digest,
                                                   size_t digest_length, const mk_rng *extra_rng);
MK_MUST_CHECK mk_status mk_ecdsa_sign_finish(uint8_t *signature, size_t signature_size,
                                             mk_workspace *work);

/* Verification. MK_OK, and nothing else, means that the signature is valid. */
MK_MUST_CHECK mk_status mk_ecdsa_verify_message(const mk_curve *curve, const mk_hash *hash,
                                                const uint8_t *their_public, size_t public_length,
                                                const uint8_t *signature, size_t signature_length,
                                                const uint8_t *message, size_t message_length);
MK_MUST_CHECK mk_status mk_ecdsa_verify_message_start(
    mk_workspace *work, size_t work_size, const mk_curve *curve, const mk_hash *hash,
    const uint8_t *their_public, size_t public_length, const uint8_t *signature,
    size_t signature_length, const uint8_t *message, size_t message_length);
MK_MUST_CHECK mk_status mk_ecdsa_verify_digest(const mk_curve *curve, const uint8_t *their_public,
                                               size_t public_length, const uint8_t *signature,
                                               size_t signature_length, const uint8_t *digest,
                                               size_t digest_length);
MK_MUST_CHECK mk_status mk_ecdsa_verify_digest_start(mk_workspace *work, size_t work_size,
                                                     const mk_curve *curve,
                                                     const uint8_t *their_public,
                                                     size_t public_length, const uint8_t *signature,
                                                     size_t signature_length, const uint8_t *digest,
                                                     size_t digest_length);

/* Verification against a known key, from a table that mk_pinned_table made. The table is declared
 * with MK_FLASH; on an AVR it is read from flash and must be there. */
MK_MUST_CHECK mk_status mk_ecdsa_verify_pinned_message(const mk_curve *curve, const mk_hash *hash,
                                                       const uint8_t *table, size_t table_length,
                                                       const uint8_t *signature,
                                                       size_t signature_length,
                                                       const uint8_t *message,
                                                       size_t message_length);
MK_MUST_CHECK mk_status mk_ecdsa_verify_pinned_message_start(
    mk_workspace *work, size_t work_size, const mk_curve *curve, const mk_hash *hash,
    const uint8_t *table, size_t table_length, const uint8_t *signature, size_t signature_length,
    const uint8_t *message, size_t message_length);
MK_MUST_CHECK mk_status mk_ecdsa_verify_pinned_digest(const mk_curve *curve, const uint8_t *table,
                                                      size_t table_length, const uint8_t *signature,
                                                      size_t signature_length,
                                                      const uint8_t *digest, size_t digest_length);
MK_MUST_CHECK mk_status mk_ecdsa_verify_pinned_digest_start(
    mk_workspace *work, size_t work_size, const mk_curve *curve, const uint8_t *table,
    size_t table_length, const uint8_t *signature, size_t signature_length, const uint8_t *digest,
    size_t digest_length);

/* Finishes all four kinds of verification, and gives the verdict. */
MK_MUST_CHECK mk_status mk_ecdsa_verify_finish(mk_workspace *work);

/* Each tooth more doubles a pinned table's size and shortens verification. */
#define MK_PINNED_TEETH_MIN 2
#define MK_PINNED_TEETH_DEFAULT 6
#define MK_PINNED_TEETH_MAX 8

/* 0 for a bad argument. */
size_t mk_pinned_table_size(const mk_curve *curve, unsigned teeth);

/* Validates a key and makes its table, which serves every core and every later release. This is
 * work for the host: it costs 2^teeth point multiplications, and has no resumable form. */
MK_MUST_CHECK mk_status mk_pinned_table(uint8_t *table, size_t table_size, const mk_curve *curve,
                                        unsigned teeth, const uint8_t *their_public,
                                        size_t public_length);

/* (r, n - s) is as valid as (r, s). Bitcoin and Ethereum take only the one with the lower s, which
 * the first call gives. The second returns MK_ERR_SIGNATURE_HIGH_S for the other; it does not
 * verify. */
MK_MUST_CHECK mk_status mk_ecdsa_to_low_s(uint8_t *low, size_t low_size, const mk_curve *curve,
                                          const uint8_t *signature, size_t signature_length);
MK_MUST_CHECK mk_status mk_ecdsa_check_low_s(const mk_curve *curve, const uint8_t *signature,
                                             size_t signature_length);

/* To and from the DER of X.509 and OpenSSL. The buffers must not overlap. Only strict DER is read.
 */
MK_MUST_CHECK mk_status mk_ecdsa_to_der(uint8_t *der, size_t der_size, size_t *der_length,
                                        const mk_curve *curve, const uint8_t *signature,
                                        size_t signature_length);
MK_MUST_CHECK mk_status mk_ecdsa_from_der(uint8_t *signature, size_t signature_size,
                                          const mk_curve *curve, const uint8_t *der,
                                          size_t der_length);

MK_END_DECLARATIONS

#endif
