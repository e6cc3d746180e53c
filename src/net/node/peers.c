#include "peers.h"

#include "../../sym/bytewise.h"
#include "inbox.h"
#include "log.h"
#include "outbox.h"
#include "parent.h"

uint8_t mk_peer_slot(const mk_state *self, const mk_peer *peer) {
    return (uint8_t)(peer - self->peers);
}

mk_peer *mk_peer_in_slot(const mk_state *self, uint8_t slot) {
    return slot <= self->config->neighbours && mk_has_session(self->peers + slot)
               ? self->peers + slot
               : NULL;
}

mk_peer *mk_peer_find(const mk_state *self, uint32_t id) {
    for (mk_peer *peer = self->peers; peer < self->peers_end; peer++) {
        if (mk_has_session(peer) && peer->id == id) {
            return peer;
        }
    }
    return NULL;
}

mk_peer *mk_peer_of_connection(const mk_state *self, const uint8_t *connection) {
    for (mk_peer *peer = self->peers; peer < self->peers_end; peer++) {
        if (mk_has_session(peer) &&
            !mk_bytes_differ(peer->session.our_connection, connection, MK_ID_SIZE)) {
            return peer;
        }
    }
    return NULL;
}

mk_peer *mk_peer_vacancy(const mk_state *self) {
    mk_peer *least_used = NULL;
    for (mk_peer *peer = self->peers + 1; peer < self->peers_end; peer++) {
        if (!mk_has_session(peer)) {
            return peer;
        }
        if (peer != self->parent.peer && (!least_used || peer->idleness > least_used->idleness)) {
            least_used = peer;
        }
    }
    return least_used;
}

void mk_peer_note_use(const mk_state *self, mk_peer *peer) {
    for (mk_peer *other = self->peers; other < self->peers_end; other++) {
        if (other->idleness < UINT8_MAX) {
            other->idleness++;
        }
    }
    peer->idleness = 0;
}

/* A frame in flight has a counter of the old session, which the new one will use again. */
static void forget(mk_state *self, mk_peer *peer) {
    mk_outbox_restart(self, peer);
    mk_inbox_forget(self, peer);
    mk_wipe(peer, sizeof *peer);
}

static uint32_t id_in(const mk_session_record *record) {
    return mk_wire_read(record->claims + MK_CLAIMS_ID_AT, MK_NUMBER_SIZE);
}

static void take_record(mk_peer *peer, const mk_session_record *record) {
    peer->session = record->session;
    peer->id = id_in(record);
    peer->role = record->claims[MK_CLAIMS_ROLE_AT];
}

void mk_peer_begin(mk_state *self, mk_peer *peer, const mk_session_record *record) {
    if (mk_has_session(peer) && peer->id != id_in(record)) {
        mk_peer_end(self, peer);
    }
    forget(self, peer);
    take_record(peer, record);
    peer->phase = MK_PEER_RUNNING;
    mk_tell(self, MK_NODE_CONNECTED, peer, 0);
}

void mk_peer_end(mk_state *self, mk_peer *peer) {
    peer->phase = MK_PEER_ENDED;
    mk_parent_lose(self, peer);
    mk_tell(self, MK_NODE_DISCONNECTED, peer, 0);
    forget(self, peer);
    peer->phase = MK_PEER_ENDED;
}

void mk_peers_load(mk_state *self) {
    mk_session_record *record = &self->parts.data.record;
    uint8_t tag = MK_TAG_SESSION;
    for (mk_peer *peer = self->peers; peer < self->peers_end; peer++, tag++) {
        if (mk_log_length(self, tag)) {
            mk_log_read(self, (uint8_t *)record, sizeof *record, tag, 0);
            take_record(peer, record);
            peer->top = peer->next =
                self->counters.ceiling - mk_wire_read(peer->session.base, MK_NUMBER_SIZE);
            peer->phase = MK_PEER_RESTORED;
        }
    }
    mk_wipe(record, sizeof *record);
}

bool mk_peers_poll(mk_state *self) {
    uint8_t tag = MK_TAG_SESSION;
    for (mk_peer *peer = self->peers; peer < self->peers_end; peer++, tag++) {
        if (peer->phase == MK_PEER_ENDED) {
            peer->phase = MK_PEER_NONE;
            mk_log_save(self, tag, NULL, 0);
            return true;
        }
    }
    return false;
}
