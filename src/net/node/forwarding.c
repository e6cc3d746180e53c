/* What a router does for others: beacons, Up and Down messages, and passing statements on. */
#include "../../sym/bytewise.h"
#include "outbox.h"
#include "peers.h"
#include "statements.h"
#include "timing.h"

static bool is_router(const mk_state *self) {
    return self->role == MK_NODE_ROLE_ROUTER && self->parent.peer &&
           self->parent.hops < MK_HOPS_MAX;
}

static bool has_free_slot(const mk_state *self) {
    const mk_peer *vacancy = mk_peer_vacancy(self);
    return vacancy && !mk_has_session(vacancy);
}

/* A beacon waits for up to two answer times, so that routers do not collide. */
static void hear_solicitation(mk_state *self, const uint8_t *frame) {
    if (is_router(self) && !self->is_beacon_due &&
        !mk_bytes_differ(frame + MK_SEARCH_NETWORK_AT, self->network, MK_NUMBER_SIZE) &&
        (frame[MK_SEARCH_URGENT_AT] ? mk_peer_vacancy(self) != NULL : has_free_slot(self))) {
        self->is_beacon_due = true;
        self->timers[MK_TIMER_BEACON] += mk_jitter(self) % (2 * self->answer_ms);
    }
}

/* What finds no room is dropped, and its origin asks again. */
static void hear(mk_state *self, const mk_peer *sender, uint8_t type, const uint8_t *data,
                 size_t length) {
    if (!sender) {
        hear_solicitation(self, data);
        return;
    }
    uint8_t path_length = data[--length];
    bool is_up = type == MK_MESSAGE_UP;
    if (!is_router(self) || path_length >= length ||
        (is_up && (sender == self->parent.peer || path_length >= MK_HOPS_MAX - 1))) {
        return;
    }
    const mk_peer *next = is_up ? self->parent.peer : mk_peer_in_slot(self, data[--length]);
    if (!next || (!is_up && next == sender)) {
        return;
    }
    uint8_t *place = mk_outbox_add(self, next, type | MK_ASKS, length + 1 + is_up);
    if (place) {
        memcpy(place, data, length);
        if (is_up) {
            place[length++] = mk_peer_slot(self, sender);
        }
        place[length] = is_up ? path_length + 1 : path_length - 1;
    }
}

/* A beacon draws handshakes, so it waits until one could be taken. */
static bool send_beacon(mk_state *self) {
    if (!self->is_beacon_due || !is_router(self) || !mk_is_joined(self) ||
        self->parts.use != MK_PARTS_FREE || mk_timer_runs(self, MK_TIMER_BEACON) ||
        mk_timer_runs(self, MK_TIMER_REST) || !mk_radio_is_free(self)) {
        return false;
    }
    self->frame[0] = MK_BEACON;
    memcpy(self->frame + MK_SEARCH_NETWORK_AT, self->network, MK_NUMBER_SIZE);
    memcpy(self->frame + MK_SEARCH_ID_AT, self->id, MK_ID_SIZE);
    self->frame[MK_SEARCH_HOPS_AT] = self->parent.hops;
    if (mk_radio_send(self, MK_BEACON_SIZE)) {
        self->is_beacon_due = false;
        mk_timer_set(self, MK_TIMER_BEACON, 1, 0);
    }
    return true;
}

static bool poll(mk_state *self) {
    bool is_first = self->outbox.used == 0;
    if (is_router(self) && mk_statement_queue(self, NULL, &self->statements.owes_everyone)) {
        if (is_first) { /* the routers around have accepted it at the same moment */
            mk_timer_set(self, MK_TIMER_OUTBOX, 0, 16);
        }
        return true;
    }
    return send_beacon(self);
}

const mk_node_forwarder mk_node_forwarding MK_FLASH(node_forwarding) = {hear, poll};
