/* AES-128-CCM (RFC 3610, NIST SP 800-38C), in place. The tag follows the text in its buffer, and
 * `length` is that of the text alone. A key must never seal twice with one nonce. */
#ifndef MK_SYM_CCM_H
#define MK_SYM_CCM_H

#include "../arch/aes.h"

/* For the text and for the associated data. Longer data would need longer length fields. */
#define MK_CCM_LENGTH_MAX 0xfeffU

typedef struct {
    const uint8_t *key; /* MK_AES_KEY_SIZE bytes */
    const uint8_t *nonce;
    size_t nonce_length; /* 7 to 13 */
    const uint8_t *associated;
    size_t associated_length;
    size_t tag_length; /* even, 4 to 16 */
} mk_ccm;

/* A failure leaves the buffer as it was: MK_ERR_LENGTH, or MK_ERR_CIPHERTEXT_MISMATCH for a wrong
 * tag. So no plaintext is written before the tag is checked, and another key can be tried. */
MK_MUST_CHECK mk_status mk_ccm_seal(uint8_t *text, size_t length, const mk_ccm *ccm);
MK_MUST_CHECK mk_status mk_ccm_open(uint8_t *text, size_t length, const mk_ccm *ccm);

/* Opening in two steps, for a long text. The second is only for what the first has accepted. */
MK_MUST_CHECK mk_status mk_ccm_check(uint8_t *text, size_t length, const mk_ccm *ccm);
MK_MUST_CHECK mk_status mk_ccm_open_checked(uint8_t *text, size_t length, const mk_ccm *ccm);

#endif
