/* Handshakes ("Handshakes" in docs/wire.md). One runs at a time, in the buffer of parts.
 * handshake.c carries its messages, and turns.c computes them and decides whom to trust. */
#ifndef MK_NET_NODE_HANDSHAKE_H
#define MK_NET_NODE_HANDSHAKE_H

#include "state.h"

/* False if none can start now. Its end is reported to the parent's and the uplink's parts. */
bool mk_handshake_begin(mk_state *self, uint32_t responder);

mk_status mk_handshake_receive(mk_state *self, const uint8_t *frame, size_t length,
                               bool is_tunnelled);

/* Is this peer's session about to be replaced? */
bool mk_handshake_is_ending(const mk_state *self, const mk_peer *peer);

/* It also starts those that the application or a session's age asks for. */
bool mk_handshake_poll(mk_state *self);

/* Between the two files. A turn is a job that ends in one of the other two calls. */
void mk_handshake_take_turn(mk_state *self);
void mk_handshake_offer(mk_state *self);
void mk_handshake_end(mk_state *self, bool has_succeeded);

#endif
