/* Each draw instantiates an HMAC-DRBG from the last seed, and takes the next seed from it. The
 * first after a boot also replaces the stored seed, before anything else is used. So a power cut
 * leaves either a seed whose output nobody has seen, or its successor. */
#include "seed.h"

#include "identity.h"
#include "log.h"
#include "work.h"

enum { SIZE = MK_DRBG_SEED_MIN };
enum { STORED_AT = 0, KEPT_AT = SIZE, DRAWN_AT = 2 * SIZE, JITTER_AT = 3 * SIZE };

static void go_on(mk_state *self) {
    mk_seed *seed = &self->seed;
    const uint8_t *output = self->work.beside;
    memcpy(seed->next, output + KEPT_AT, SIZE);
    memcpy(seed->drawn, output + DRAWN_AT, SIZE);
    self->jitter ^= mk_wire_read(output + JITTER_AT, MK_NUMBER_SIZE);
    mk_wipe(&self->work, sizeof self->work);
    seed->has_next = seed->has_drawn = true;
    seed->sequel(self);
}

static void generate(mk_state *self) {
    uint8_t *output = self->work.beside;
    if (mk_drbg_generate(output, JITTER_AT + MK_NUMBER_SIZE, (void *)self->work.cells, NULL, 0) !=
        MK_OK) {
        self->failure = MK_ERR_RANDOM;
    }
    if (self->seed.has_next) {
        mk_after_pause(self, go_on);
    } else {
        mk_after_saving(self, go_on, MK_TAG_SEED, output + STORED_AT, SIZE);
    }
}

static void instantiate(mk_state *self) {
    const mk_rng *entropy = self->config->entropy;
    uint8_t *input = self->work.beside;
    mk_status status = entropy ? entropy->fill(input + SIZE, SIZE, entropy->context) : MK_OK;
    if (status == MK_PENDING) {
        mk_after_pause(self, instantiate);
        return;
    }
    if (self->seed.has_next) {
        memcpy(input, self->seed.next, SIZE);
    } else if (mk_log_length(self, MK_TAG_SEED)) {
        mk_log_read(self, input, SIZE, MK_TAG_SEED, 0);
    } else {
        mk_identity_read(self, input, SIZE, MK_IDENTITY_SEED);
    }
    if (status != MK_OK || mk_drbg_init((void *)self->work.cells, input, entropy ? 2 * SIZE : SIZE,
                                        NULL, 0) != MK_OK) {
        self->failure = MK_ERR_RANDOM;
    }
    mk_after_pause(self, generate);
}

void mk_after_drawing(mk_state *self, mk_sequel sequel) {
    self->seed.sequel = sequel;
    mk_after_pause(self, instantiate);
}

mk_status mk_seed_fill(uint8_t *out, size_t size, void *context) {
    mk_seed *seed = context;
    if (!seed->has_drawn || size != SIZE) {
        return MK_ERR_RANDOM;
    }
    seed->has_drawn = false;
    memcpy(out, seed->drawn, SIZE);
    mk_wipe(seed->drawn, SIZE);
    return MK_OK;
}
