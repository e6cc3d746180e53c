/* The table of sessions. */
#ifndef MK_NET_NODE_PEERS_H
#define MK_NET_NODE_PEERS_H

#include "state.h"

static inline bool mk_has_session(const mk_peer *peer) { return peer->phase > MK_PEER_ENDED; }

static inline bool mk_is_joined(const mk_state *self) {
    return self->parent.peer && mk_has_session(self->peers);
}

uint8_t mk_peer_slot(const mk_state *self, const mk_peer *peer);

/* These give null if there is no such session. */
mk_peer *mk_peer_in_slot(const mk_state *self, uint8_t slot);
mk_peer *mk_peer_find(const mk_state *self, uint32_t id);
mk_peer *mk_peer_of_connection(const mk_state *self, const uint8_t *connection);

/* For a new neighbour: a free slot, or the least used one but the parent's, or null. */
mk_peer *mk_peer_vacancy(const mk_state *self);

void mk_peer_note_use(const mk_state *self, mk_peer *peer);

/* Once the record is in the log. */
void mk_peer_begin(mk_state *self, mk_peer *peer, const mk_session_record *record);
void mk_peer_end(mk_state *self, mk_peer *peer);

void mk_peers_load(mk_state *self);

/* For an idle log: takes ended sessions out of it. */
bool mk_peers_poll(mk_state *self);

#endif
