/* The symmetric half of ECIES, which both directions share. */
#ifndef MK_SCHEME_ECIES_H
#define MK_SCHEME_ECIES_H

#include "../curve/result.h"
#include "../motekey/ecies.h"
#include "../sym/hmac.h"
#include "../sym/kdf.h"

/* Scalar 0 is the multiplier, and scalar 1's memory ends up holding the shared secret's bytes. */
enum { MK_ECIES_SECRET = 1, MK_ECIES_SCALARS = 3 };

typedef struct {
    mk_job job;
    mk_hasher hasher;
    mk_kdf kdf;
    mk_input authenticated; /* the encrypted message; the tag follows it */
    mk_input source;        /* what is XORed with the key stream */
    uint8_t *target;
    size_t output_length;
} mk_ecies_job;

/* The argument that both directions' own taker gets. */
typedef struct {
    uint8_t *output;
    size_t output_size;
    mk_input input;
    mk_point_format format; /* for encryption */
    size_t output_length;   /* set by the taker */
} mk_ecies_buffers;

static inline size_t mk_ecies_hash_size(void) {
    return mk_hasher_storage_size(&mk_sha256, MK_FOR_HMAC);
}

/* The first taker: claims the output, which from then on is zeroed if anything fails. */
mk_status mk_ecies_take_buffers(mk_job *job, const void *buffers, size_t length);

/* These end a start call and a blocking one. */
mk_status mk_ecies_started(mk_status status, const mk_ecies_buffers *buffers);
mk_status mk_ecies_perform(size_t *length, const mk_request *request,
                           const mk_ecies_buffers *buffers);

/* Says where the ciphertext's parts are, once the buffers have the output's length. */
mk_status mk_ecies_lay_out(mk_ecies_job *self, const mk_ecies_buffers *buffers,
                           const uint8_t *ciphertext, size_t point_length, size_t message_length);

/* Stages. The first takes the secret from X; the second needs the ephemeral point in place. */
mk_status mk_ecies_keep_secret(mk_task *task);
mk_status mk_ecies_derive_mac_key(mk_task *task);
mk_status mk_ecies_apply_key_stream(mk_task *task);

/* One step of the MAC. At MK_OK the tag is in the hasher's block. */
mk_status mk_ecies_mac_step(mk_ecies_job *self);

#endif
