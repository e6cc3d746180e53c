/* A node's randomness, one ephemeral key at a time. */
#ifndef MK_NET_NODE_SEED_H
#define MK_NET_NODE_SEED_H

#include "state.h"

/* Goes on with the job once a key's bytes are drawn. */
void mk_after_drawing(mk_state *self, mk_sequel sequel);

/* An mk_rng's function, whose context is &self->seed. It gives those bytes once. With a chance of
 * 2^-32 they are no key, and that attempt fails. */
mk_status mk_seed_fill(uint8_t *out, size_t size, void *context);

#endif
