/* ECIES (SEC 1 version 2, section 5.1) with the X9.63 KDF over SHA-256, XOR encryption and
 * HMAC-SHA-256. The KDF's shared info is the encoded ephemeral point, and the MAC key comes first
 * in its output. A ciphertext is that point, the encrypted message and the tag. It does not say who
 * sent it.
 *
 * The output is written over many steps, so the start call takes it. It is zeroed on failure and
 * on mk_abort. An output that overlaps the message or ciphertext is refused and left as it is. */
#ifndef MK_MOTEKEY_ECIES_H
#define MK_MOTEKEY_ECIES_H

#include "curve.h"
#include "random.h"

MK_BEGIN_DECLARATIONS

/* A ciphertext is longer than its message by this and the size of a public key. */
#define MK_ECIES_TAG_SIZE 32

MK_MUST_CHECK mk_status mk_ecies_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                         size_t *ciphertext_length, mk_point_format format,
                                         const mk_generator *generator, const uint8_t *their_public,
                                         size_t public_length, const uint8_t *message,
                                         size_t message_length, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_ecies_encrypt_start(
    mk_workspace *work, size_t work_size, uint8_t *ciphertext, size_t ciphertext_size,
    mk_point_format format, const mk_generator *generator, const uint8_t *their_public,
    size_t public_length, const uint8_t *message, size_t message_length, const mk_rng *rng);

/* No byte of the message is written before the tag has been checked. */
MK_MUST_CHECK mk_status mk_ecies_decrypt(uint8_t *message, size_t message_size,
                                         size_t *message_length, const mk_curve *curve,
                                         const uint8_t *our_private, size_t private_length,
                                         const uint8_t *ciphertext, size_t ciphertext_length);
MK_MUST_CHECK mk_status mk_ecies_decrypt_start(mk_workspace *work, size_t work_size,
                                               uint8_t *message, size_t message_size,
                                               const mk_curve *curve, const uint8_t *our_private,
                                               size_t private_length, const uint8_t *ciphertext,
                                               size_t ciphertext_length);

/* Finishes either direction, and the calls of tinyecc.h. Gives the output's length. */
MK_MUST_CHECK mk_status mk_ecies_finish(size_t *length, mk_workspace *work);

MK_END_DECLARATIONS

#endif
