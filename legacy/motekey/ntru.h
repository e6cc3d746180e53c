/* NTRUEncrypt with SVES padding (EESS #1), in the byte formats of libntru 0.5.
 *
 * A start call copies the message, but keys and ciphertexts are too large for that: they must stay
 * valid until the finish call. A ciphertext does not say who sent it. */
#ifndef MK_MOTEKEY_NTRU_H
#define MK_MOTEKEY_NTRU_H

#include "motekey/random.h"
#include "motekey/steps.h"

MK_BEGIN_DECLARATIONS

typedef struct mk_ntru mk_ntru;

#define MK_NTRU_WORKSPACE_CELLS(bytes) ((16 * sizeof(void *) + 71 + (bytes)) / sizeof(mk_workspace))

/* ees443ep1: (N, p, q) = (443, 3, 2048). */
extern const mk_ntru mk_ntru443;
#define MK_NTRU443_PRIVATE_SIZE 51
#define MK_NTRU443_PUBLIC_SIZE 614
#define MK_NTRU443_CIPHERTEXT_SIZE 610
#define MK_NTRU443_MESSAGE_MAX 65
#define MK_NTRU443_WORKSPACE MK_NTRU_WORKSPACE_CELLS(2094)
#define MK_NTRU443_KEYGEN_WORKSPACE MK_NTRU_WORKSPACE_CELLS(2928)

#ifdef MK_ALLOW_LEGACY
/* Legacy: (167, 3, 128) gives 57 bits at best. About one good ciphertext in 17,000 does not
 * decrypt, and whoever learns which ones can work out the private key. */
extern const mk_ntru mk_ntru167;
#define MK_NTRU167_PRIVATE_SIZE 180
#define MK_NTRU167_PUBLIC_SIZE 151
#define MK_NTRU167_CIPHERTEXT_SIZE 147
#define MK_NTRU167_MESSAGE_MAX 22
#define MK_NTRU167_WORKSPACE MK_NTRU_WORKSPACE_CELLS(1024)
#define MK_NTRU167_KEYGEN_WORKSPACE MK_NTRU_WORKSPACE_CELLS(1257)
#endif

MK_MUST_CHECK mk_status mk_ntru_keygen(uint8_t *private_key, size_t private_size,
                                       uint8_t *public_key, size_t public_size, const mk_ntru *set,
                                       const mk_rng *rng);
MK_MUST_CHECK mk_status mk_ntru_keygen_start(mk_workspace *work, size_t work_size,
                                             const mk_ntru *set, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_ntru_keygen_finish(uint8_t *private_key, size_t private_size,
                                              uint8_t *public_key, size_t public_size,
                                              mk_workspace *work);

MK_MUST_CHECK mk_status mk_ntru_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                        const mk_ntru *set, const uint8_t *their_public,
                                        size_t public_length, const uint8_t *message,
                                        size_t message_length, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_ntru_encrypt_start(mk_workspace *work, size_t work_size,
                                              const mk_ntru *set, const uint8_t *their_public,
                                              size_t public_length, const uint8_t *message,
                                              size_t message_length, const mk_rng *rng);
MK_MUST_CHECK mk_status mk_ntru_encrypt_finish(uint8_t *ciphertext, size_t ciphertext_size,
                                               mk_workspace *work);

/* The message is encrypted again and compared, which takes the public key. A changed ciphertext and
 * a decryption failure both give MK_ERR_CIPHERTEXT_MISMATCH, after the same instructions. */
MK_MUST_CHECK mk_status mk_ntru_decrypt(uint8_t *message, size_t message_size,
                                        size_t *message_length, const mk_ntru *set,
                                        const uint8_t *our_private, size_t private_length,
                                        const uint8_t *our_public, size_t public_length,
                                        const uint8_t *ciphertext, size_t ciphertext_length);
MK_MUST_CHECK mk_status mk_ntru_decrypt_start(mk_workspace *work, size_t work_size,
                                              const mk_ntru *set, const uint8_t *our_private,
                                              size_t private_length, const uint8_t *our_public,
                                              size_t public_length, const uint8_t *ciphertext,
                                              size_t ciphertext_length);
MK_MUST_CHECK mk_status mk_ntru_decrypt_finish(uint8_t *message, size_t message_size,
                                               size_t *message_length, mk_workspace *work);

MK_END_DECLARATIONS

#endif
