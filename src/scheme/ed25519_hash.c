#include "ed25519_job.h"

static const mk_hasher *bind(mk_hasher *hasher, mk_sha512_context *hash) {
    mk_hasher_bind(hasher, &mk_sha512, hash->opaque);
    return hasher;
}

void mk_ed25519_hash_start(mk_sha512_context *hash, const uint8_t *first, const uint8_t *second) {
    mk_sha512_start(hash);
    mk_sha512_update(hash, first, MK_25519_SIZE);
    mk_sha512_update(hash, second, second ? MK_25519_SIZE : 0);
}

mk_status mk_ed25519_hash_step(mk_sha512_context *hash, mk_input *input) {
    mk_hasher hasher;
    return mk_hasher_absorb_step(bind(&hasher, hash), input);
}

const uint8_t *mk_ed25519_hash_finish(mk_sha512_context *hash) {
    mk_hasher hasher;
    return mk_hasher_finish(bind(&hasher, hash));
}

const uint8_t *mk_ed25519_digest(mk_sha512_context *hash) {
    mk_hasher hasher;
    return mk_hasher_block(bind(&hasher, hash));
}
