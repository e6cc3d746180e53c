/* X25519's start calls, for any setup. */
#ifndef MK_SCHEME_X25519_JOB_H
#define MK_SCHEME_X25519_JOB_H

#include "../curve25519/job25519.h"
#include "../motekey/x25519.h"

typedef struct {
    mk_job25519 job;
    mk_limb slots[MK_25519_SLOT_LIMBS];
} mk_x25519_job;

typedef struct {
    mk_x25519_job x25519;
    mk_rng rng;
    uint8_t private_key[MK_X25519_PRIVATE_KEY_SIZE];
} mk_x25519_keygen_job;

mk_status mk_x25519_keygen_open(mk_workspace *work, size_t work_size, const mk_rng *rng,
                                const mk_setup25519 *setup);
mk_status mk_x25519_public_key_open(mk_workspace *work, size_t work_size,
                                    const uint8_t *private_key, size_t private_length,
                                    const mk_setup25519 *setup);
mk_status mk_x25519_open(mk_workspace *work, size_t work_size, const uint8_t *our_private,
                         size_t private_length, const uint8_t *their_public, size_t public_length,
                         const mk_setup25519 *setup);

#endif
