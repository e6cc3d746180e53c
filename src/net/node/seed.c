/* The stored seed is replaced by the DRBG's first output before any other is used. So a power cut
 * leaves either a seed whose output nobody has seen, or its successor. */
#include "identity.h"
#include "job.h"
#include "log.h"

enum { SEED_SIZE = MK_DRBG_SEED_MIN };

static void go_on(mk_state *self) {
    mk_wipe(self->work.split.beside, (size_t)2 * SEED_SIZE);
    self->is_seeded = true;
    self->after_seeding(self);
}

static void store_successor(mk_state *self) {
    uint8_t *seed = self->work.split.beside;
    if (mk_drbg_generate(seed, SEED_SIZE + MK_NUMBER_SIZE, &self->drbg, NULL, 0) != MK_OK) {
        self->failure = MK_ERR_RANDOM;
    }
    self->jitter ^= mk_wire_read(seed + SEED_SIZE, MK_NUMBER_SIZE);
    mk_after_saving(self, go_on, MK_TAG_SEED, seed, SEED_SIZE);
}

static void take_seed(mk_state *self) {
    const mk_rng *entropy = self->config->entropy;
    uint8_t *seed = self->work.split.beside;
    mk_status status =
        entropy ? entropy->fill(seed + SEED_SIZE, SEED_SIZE, entropy->context) : MK_OK;
    if (status == MK_PENDING) {
        mk_after_pause(self, take_seed);
        return;
    }
    if (mk_log_length(self, MK_TAG_SEED)) {
        mk_log_read(self, seed, SEED_SIZE, MK_TAG_SEED, 0);
    } else {
        mk_identity_read(self, seed, SEED_SIZE, MK_IDENTITY_SEED);
    }
    if (status != MK_OK ||
        mk_drbg_init(&self->drbg, seed, entropy ? 2 * SEED_SIZE : SEED_SIZE, NULL, 0) != MK_OK) {
        self->failure = MK_ERR_RANDOM;
    }
    mk_after_pause(self, store_successor);
}

void mk_after_seeding(mk_state *self, mk_sequel sequel) {
    self->after_seeding = sequel;
    mk_after_pause(self, self->is_seeded ? sequel : take_seed);
}
