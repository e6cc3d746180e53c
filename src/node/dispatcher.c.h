#include "dispatcher.h"

#include "state.h"

/* Every node has these. The uplink is offered to the services in this order. */
static const mk_node_service *const built_in[] MK_FLASH(node_services) = {
    &mk_statements_service,
    &mk_messages_service,
    &mk_gossip_service,
    &mk_readings_service,
};

/* The indices of the services that a configuration may name. */
enum { SIGNED_READINGS = sizeof built_in / sizeof *built_in, FORWARDING, FIRST_OPTION };

const mk_node_service *mk_next_service(const mk_node_config *config, uint8_t *index) {
    const mk_node_service *service = NULL;
    while (!service && *index < FIRST_OPTION + config->option_count) {
        uint8_t at = (*index)++;
        service = at < SIGNED_READINGS    ? MK_FLASH_READ(built_in[at])
                  : at == SIGNED_READINGS ? config->signed_readings
                  : at == FORWARDING      ? config->forwarding
                                          : config->options[at - FIRST_OPTION].service;
    }
    return service;
}

/* A listener may raise more, but only as news of its own, so this ends. */
static void route_signals(mk_state *self) {
    mk_signal signal;
    while ((signal = mk_next_signal(self)) != MK_SIGNAL_NONE) {
        const mk_node_service *service;
        mk_turns_hear(self, signal);
        mk_parent_hear(self, signal);
        mk_uplink_hear(self, signal);
        for (uint8_t index = 0; (service = mk_next_service(self->config, &index));) {
            void (*hear)(mk_state *, mk_signal) = MK_FLASH_READ(service->hear);
            if (hear) {
                hear(self, signal);
            }
        }
    }
}

void mk_dispatch_load(mk_state *self) {
    const mk_node_service *service;
    mk_peers_load(self);
    for (uint8_t index = 0; (service = mk_next_service(self->config, &index));) {
        void (*load)(mk_state *) = MK_FLASH_READ(service->load);
        if (load) {
            load(self);
        }
    }
    mk_parent_load(self); /* last, since a service may end a session */
    route_signals(self);
}

/* A message of a type that no service knows is taken and dropped. */
static mk_status deliver(mk_state *self, const mk_message *message) {
    const mk_node_service *service;
    for (uint8_t index = 0; (service = mk_next_service(self->config, &index));) {
        if (MK_FLASH_READ(service->message_types) & MK_MESSAGE_BIT(message->type)) {
            return MK_FLASH_READ(service->receive)(self, message);
        }
    }
    return MK_OK;
}

static void take_answer(mk_state *self, const mk_message *answer) {
    if (!answer->is_tunnelled) {
        mk_outbox_take_answer(self, answer);
        route_signals(self);
    }
    if (answer->sender == self->peers.station) {
        mk_uplink_take_answer(self, answer);
    }
}

/* A frame in the node's own memory, where it may be opened in place. */
typedef struct {
    uint8_t *bytes;
    size_t length; /* 0 for none */
    bool is_tunnelled;
} held_frame;

/* A Down message whose path has ended holds a frame for us. Only the outermost frame may. */
static bool is_for_unwrapping(const mk_state *self, const mk_message *message) {
    return message->type == MK_MESSAGE_DOWN && !message->is_tunnelled &&
           message->sender == self->peers.parent && message->length > 1 &&
           message->data[message->length - 1] == 0;
}

/* Leaves the inner frame in the frame's place, if there is one. */
static mk_status take_sealed(mk_state *self, held_frame *frame) {
    mk_opened opened;
    mk_message *message = &opened.text;
    mk_status status =
        mk_link_accept(&opened, self, frame->bytes, frame->length, frame->is_tunnelled);
    frame->length = 0;
    if (status == MK_OK && mk_is_answer(opened.kind)) {
        take_answer(self, message);
    } else if (status == MK_OK) {
        status = message->is_tunnelled ? MK_OK : mk_inbox_add(self, message, opened.kind);
        if (status == MK_OK && (opened.kind & MK_LAST)) {
            if (is_for_unwrapping(self, message)) {
                *frame = (held_frame){message->data, message->length - 1, true};
            } else {
                status = deliver(self, message);
            }
        }
    }
    route_signals(self);
    mk_link_conclude(self, &opened, status);
    return status;
}

static mk_status take_unsealed(mk_state *self, const held_frame *frame) {
    const mk_node_service *service;
    uint8_t kind = frame->bytes[0];
    mk_status of_keys = mk_trust_hear(self, frame->bytes, frame->length, frame->is_tunnelled);
    if (of_keys != MK_ERR_NOT_FOR_US) {
        return of_keys;
    }
    if ((kind & MK_HANDSHAKE_MASK) == MK_HANDSHAKE) {
        return mk_handshake_receive(self, frame->bytes, frame->length, frame->is_tunnelled);
    }
    if (kind == MK_NOTICE) {
        return mk_uplink_receive_notice(self, frame->bytes, frame->length);
    }
    if (frame->is_tunnelled) {
        return MK_ERR_NOT_FOR_US;
    }
    if (kind == MK_BEACON) {
        return mk_parent_receive_beacon(self, frame->bytes, frame->length);
    }
    for (uint8_t index = 0; (service = mk_next_service(self->config, &index));) {
        mk_status (*receive)(mk_state *, const uint8_t *, size_t) =
            MK_FLASH_READ(service->receive_frame);
        mk_status status = receive ? receive(self, frame->bytes, frame->length) : MK_ERR_NOT_FOR_US;
        if (status != MK_ERR_NOT_FOR_US) {
            return status;
        }
    }
    return MK_ERR_NOT_FOR_US;
}

/* The application is told the outermost frame's status. */
mk_status mk_dispatch_frame(mk_state *self, const uint8_t *bytes, size_t length) {
    held_frame frame = {self->frame, length, false};
    mk_status outermost = MK_OK;
    if (bytes != frame.bytes) { /* the driver may have borrowed it */
        memcpy(frame.bytes, bytes, length);
    }
    while (frame.length > 0) {
        bool is_outermost = !frame.is_tunnelled;
        mk_status status;
        if (frame.bytes[0] & MK_SEALED) {
            status = take_sealed(self, &frame);
        } else {
            status = take_unsealed(self, &frame);
            frame.length = 0;
        }
        route_signals(self);
        if (is_outermost) {
            outermost = status;
        }
    }
    return outermost;
}

static bool poll_services(mk_state *self) {
    const mk_node_service *service;
    for (uint8_t index = 0; (service = mk_next_service(self->config, &index));) {
        bool (*poll)(mk_state *) = MK_FLASH_READ(service->poll);
        if (poll && poll(self)) {
            return true;
        }
    }
    return false;
}

static bool offer_uplink(mk_state *self) {
    const mk_node_service *service;
    for (uint8_t index = 0; (service = mk_next_service(self->config, &index));) {
        mk_offer (*request)(mk_state *) = MK_FLASH_READ(service->request);
        mk_offer offer = request ? request(self) : MK_OFFER_PASSED;
        if (offer != MK_OFFER_PASSED) {
            return offer == MK_OFFER_TAKEN;
        }
    }
    return false;
}

/* Answers go first, since peers are waiting for them. */
bool mk_dispatch_traffic(mk_state *self) {
    bool has_worked = mk_link_poll(self) || mk_outbox_poll(self, mk_turns_rekeyed(self)) ||
                      mk_handshake_poll(self) || poll_services(self) || mk_turns_poll(self) ||
                      mk_parent_poll(self) || mk_uplink_poll(self) ||
                      (mk_uplink_is_free(self) && offer_uplink(self));
    route_signals(self);
    return has_worked;
}

/* The work hears that its record is saved before the log takes another. */
bool mk_dispatch_work(mk_state *self) {
    bool has_worked = mk_work_poll(self);
    route_signals(self);
    bool has_saved = mk_log_is_idle(&self->log) && (mk_counters_poll(&self->counters) ||
                                                    mk_peers_save(self) || mk_parent_save(self));
    return has_worked || has_saved;
}
