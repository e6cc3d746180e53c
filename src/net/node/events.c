#include "state.h"

void mk_tell_event(const mk_state *self, const mk_node_event *event) {
    if (self->config->on_event && self->failure == MK_OK) {
        self->config->on_event(event, self->config->context);
    }
}

void mk_tell(const mk_state *self, uint8_t kind, const mk_peer *peer, uint32_t number) {
    mk_node_event event = {(mk_node_event_kind)kind, 0, number, 0, NULL, 0};
    if (peer) {
        event.peer = peer->id;
        event.role = peer->role;
    }
    mk_tell_event(self, &event);
}
