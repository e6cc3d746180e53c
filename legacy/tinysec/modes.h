/* What TinySec's files share. The modes trust their arguments. */
#ifndef MK_TINYSEC_MODES_H
#define MK_TINYSEC_MODES_H

#ifndef MK_ALLOW_LEGACY
#define MK_ALLOW_LEGACY
#endif

#include "motekey/tinysec.h"
#include "skipjack.h"
#include "task/buffers.h"

/* In place, on at least one block. They overwrite the IV, and may leave a secret there. */
void mk_tinysec_cbc_encrypt(uint8_t *data, size_t length, uint8_t *iv, const mk_tinysec_keys *keys);
void mk_tinysec_cbc_decrypt(uint8_t *data, size_t length, uint8_t *iv, const mk_tinysec_keys *keys);

void mk_tinysec_cbc_mac(uint8_t mac[MK_TINYSEC_MAC_SIZE], const uint8_t *message, size_t length,
                        const mk_tinysec_keys *keys);

/* Checks what every call takes. It zeroes the output unless all is well, or the two overlap.
 * `verdict` is on the call's other arguments. */
mk_status mk_tinysec_admit(uint8_t *output, size_t size, size_t needed, const mk_tinysec_keys *keys,
                           const uint8_t *input, size_t length, mk_status verdict);

#endif
