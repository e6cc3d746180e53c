/* Sealed frames: counters, the replay window, and answers ("Sealed frames" in docs/wire.md). */
#ifndef MK_NET_NODE_LINK_H
#define MK_NET_NODE_LINK_H

#include "state.h"

/* The text is in place, after room for the header. Returns the frame's length. A counter may seal
 * again only the very same frame. */
size_t mk_link_seal(uint8_t *frame, size_t text_length, const mk_session *session, uint8_t kind,
                    uint32_t counter);

/* In place. The frame has at least MK_NODE_FRAME_OVERHEAD bytes. */
MK_MUST_CHECK mk_status mk_link_open(uint8_t *frame, size_t length, const mk_session *session);

/* May peer->next be used? If not, ask again after a poll; the session may have ended. */
bool mk_link_has_counter(mk_state *self, mk_peer *peer);

/* A frame from the air, or from inside a Down message. It is opened in place. */
mk_status mk_link_receive(mk_state *self, uint8_t *frame, size_t length, bool is_tunnelled);

/* Sends the answers. */
bool mk_link_poll(mk_state *self);

#endif
