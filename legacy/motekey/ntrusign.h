/* NTRUSign at (N, q) = (167, 128), with a transposed basis and no perturbation.
 *
 * BROKEN: every signature leaks the private key's shape, and some hundreds of them give the key
 * away (Nguyen and Regev, 2006). It is here for comparisons, and must protect nothing.
 *
 * Keys are made on the host, by motekey.legacy.ntrusign. A digest is a message's SHA-256. */
#ifndef MK_MOTEKEY_NTRUSIGN_H
#define MK_MOTEKEY_NTRUSIGN_H

#include "motekey/steps.h"

#ifdef MK_ALLOW_LEGACY
MK_BEGIN_DECLARATIONS

#define MK_NTRUSIGN_PRIVATE_SIZE 94
#define MK_NTRUSIGN_PUBLIC_SIZE 148
#define MK_NTRUSIGN_SIGNATURE_SIZE 148
#define MK_NTRUSIGN_VERIFY_WORKSPACE ((4 * sizeof(void *) + 824) / sizeof(mk_workspace))
#define MK_NTRUSIGN_SIGN_WORKSPACE (MK_NTRUSIGN_VERIFY_WORKSPACE + 872 / sizeof(mk_workspace))

/* A signature is verified before it is released, which takes the public key. If the two keys are
 * not a pair, the status is MK_ERR_PRIVATE_KEY. */
MK_MUST_CHECK mk_status mk_ntrusign_sign_digest(uint8_t *signature, size_t signature_size,
                                                const uint8_t *our_private, size_t private_length,
                                                const uint8_t *our_public, size_t public_length,
                                                const uint8_t *digest, size_t digest_length);
MK_MUST_CHECK mk_status mk_ntrusign_sign_digest_start(
    mk_workspace *work, size_t work_size, const uint8_t *our_private, size_t private_length,
    const uint8_t *our_public, size_t public_length, const uint8_t *digest, size_t digest_length);
MK_MUST_CHECK mk_status mk_ntrusign_sign_digest_finish(uint8_t *signature, size_t signature_size,
                                                       mk_workspace *work);

MK_MUST_CHECK mk_status mk_ntrusign_verify_digest(const uint8_t *their_public, size_t public_length,
                                                  const uint8_t *signature, size_t signature_length,
                                                  const uint8_t *digest, size_t digest_length);
MK_MUST_CHECK mk_status mk_ntrusign_verify_digest_start(
    mk_workspace *work, size_t work_size, const uint8_t *their_public, size_t public_length,
    const uint8_t *signature, size_t signature_length, const uint8_t *digest, size_t digest_length);
MK_MUST_CHECK mk_status mk_ntrusign_verify_digest_finish(mk_workspace *work);

MK_END_DECLARATIONS
#endif

#endif
