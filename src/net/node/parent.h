/* Finding and keeping a parent ("Finding a parent" in docs/wire.md). */
#ifndef MK_NET_NODE_PARENT_H
#define MK_NET_NODE_PARENT_H

#include "state.h"

mk_status mk_parent_receive_beacon(mk_state *self, const uint8_t *frame, size_t length);

/* What the other parts learn about any peer. */
void mk_parent_note_hops(mk_state *self, mk_peer *peer, uint8_t hops);
void mk_parent_note_parcel(mk_state *self, uint32_t peer, bool has_arrived);
void mk_parent_note_handshake(mk_state *self, uint32_t responder, bool has_succeeded);

/* Looks for another, if this is the parent. */
void mk_parent_lose(mk_state *self, const mk_peer *peer);

/* After the sessions. */
void mk_parent_load(mk_state *self);

bool mk_parent_poll(mk_state *self);

/* For an idle log. */
bool mk_parent_save(mk_state *self);

#endif
