/* Legacy: Menezes and Vanstone's encryption, and ElGamal's, on any prime curve.
 *
 * NEITHER HAS ANY INTEGRITY. A changed ciphertext decrypts, without an error, to a message that the
 * forger chose in part. In ECMV, one half of a message also gives away the other. Use mk_ecies_*
 * unless a peer demands these. See docs/legacy/ecmv.md.
 *
 * Outputs follow the rules of ecies.h, a curve's workspace is enough, and mk_ecmv_finish finishes
 * all four operations. A binary curve gives MK_ERR_ARGUMENT. */
#ifndef MK_MOTEKEY_ECMV_H
#define MK_MOTEKEY_ECMV_H

#include "motekey/curve.h"
#include "motekey/random.h"

#ifdef MK_ALLOW_LEGACY
MK_BEGIN_DECLARATIONS

/* A message is two big-endian numbers from 1 to p - 1, each of the curve's SECRET_SIZE. The
 * ciphertext is a point in this format, and then as many bytes as the message has. */
MK_MUST_CHECK mk_status mk_ecmv_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                        mk_point_format format, const mk_generator *generator,
                                        const uint8_t *their_public, size_t public_length,
                                        const uint8_t *message, size_t message_length,
                                        const mk_rng *rng);
MK_MUST_CHECK mk_status mk_ecmv_encrypt_start(mk_workspace *work, size_t work_size,
                                              uint8_t *ciphertext, size_t ciphertext_size,
                                              mk_point_format format, const mk_generator *generator,
                                              const uint8_t *their_public, size_t public_length,
                                              const uint8_t *message, size_t message_length,
                                              const mk_rng *rng);

MK_MUST_CHECK mk_status mk_ecmv_decrypt(uint8_t *message, size_t message_size,
                                        const mk_curve *curve, const uint8_t *our_private,
                                        size_t private_length, const uint8_t *ciphertext,
                                        size_t ciphertext_length);
MK_MUST_CHECK mk_status mk_ecmv_decrypt_start(mk_workspace *work, size_t work_size,
                                              uint8_t *message, size_t message_size,
                                              const mk_curve *curve, const uint8_t *our_private,
                                              size_t private_length, const uint8_t *ciphertext,
                                              size_t ciphertext_length);

/* A message is an uncompressed point of the group, such as a new public key. The ciphertext is two
 * points in this format. */
MK_MUST_CHECK mk_status mk_ecmv_elgamal_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                                mk_point_format format,
                                                const mk_generator *generator,
                                                const uint8_t *their_public, size_t public_length,
                                                const uint8_t *message, size_t message_length,
                                                const mk_rng *rng);
MK_MUST_CHECK mk_status mk_ecmv_elgamal_encrypt_start(
    mk_workspace *work, size_t work_size, uint8_t *ciphertext, size_t ciphertext_size,
    mk_point_format format, const mk_generator *generator, const uint8_t *their_public,
    size_t public_length, const uint8_t *message, size_t message_length, const mk_rng *rng);

MK_MUST_CHECK mk_status mk_ecmv_elgamal_decrypt(uint8_t *message, size_t message_size,
                                                const mk_curve *curve, const uint8_t *our_private,
                                                size_t private_length, const uint8_t *ciphertext,
                                                size_t ciphertext_length);
MK_MUST_CHECK mk_status mk_ecmv_elgamal_decrypt_start(
    mk_workspace *work, size_t work_size, uint8_t *message, size_t message_size,
    const mk_curve *curve, const uint8_t *our_private, size_t private_length,
    const uint8_t *ciphertext, size_t ciphertext_length);

MK_MUST_CHECK mk_status mk_ecmv_finish(mk_workspace *work);

MK_END_DECLARATIONS
#endif

#endif
