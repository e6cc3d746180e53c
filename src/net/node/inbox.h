/* Puts sealed fragments together, one message at a time, and hands each message to its part. */
#ifndef MK_NET_NODE_INBOX_H
#define MK_NET_NODE_INBOX_H

#include "state.h"

/* The text of a new, authentic frame. MK_ERR_NOT_FOR_US: it continues no message. */
mk_status mk_inbox_take(mk_state *self, mk_peer *sender, uint8_t kind, uint8_t *text, size_t length,
                        bool is_tunnelled);

void mk_inbox_forget(mk_state *self, const mk_peer *sender);

#endif
