/* One buffer takes all that arrives in parts and is not authenticated yet. So strangers can occupy
 * no more RAM than this, and none that running sessions need. */
#ifndef MK_NET_NODE_PARTS_H
#define MK_NET_NODE_PARTS_H

#include "state.h"

/* For a stranger, who must wait while it is in use and while the node rests. A handshake displaces
 * an unfinished statement, which a session can bring later. */
bool mk_parts_lend(mk_state *self, uint8_t use, const uint8_t *token);

/* For the node's own work. It drops a message that no work has gone into yet. */
bool mk_parts_claim(mk_state *self, uint8_t use);

void mk_parts_release(mk_state *self);

bool mk_parts_have_token(const mk_state *self, const uint8_t *token);

/* Adds a frame's data, if it is the next part. Its offset is the last byte of its header. A full
 * frame is asked of every part but the last, so that nobody can draw a message out. */
bool mk_parts_add(mk_state *self, const uint8_t *frame, size_t length, uint8_t header_size,
                  bool is_last);

#endif
