/* A ciphertext is longer than its message by HMAC_LEN and a compressed point. */
#ifndef MK_TINYOS_ECIES_H
#define MK_TINYOS_ECIES_H

#include "ECC.h"

#define HMAC_LEN MK_TINYECC_TAG_SIZE
#define ECIES_OVERHEAD (MK_TINYOS_SIZE(COMPRESSED_KEY_SIZE) + HMAC_LEN)

#endif
