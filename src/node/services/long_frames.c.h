/* Frames longer than the radio's payload, to and from the station (docs/wire/long-frames.md). */
#include "../../motekey/long_frames.h"

#include "../state.h"
#include "long_handshakes.h"

/* The application's memory. The frame takes all the rest of it. */
typedef struct {
    uint8_t agreed;     /* the station's last word on the size */
    uint8_t saved;      /* the same in the log */
    bool has_sent_long; /* in the message that is under way */
    bool is_shy;        /* such a message has failed, and none has arrived since */
    mk_long_handshake handshake;
} long_frames;

enum { LONG_FRAMES_HEAD = MK_NODE_LONG_FRAMES_SIZE(0) };
typedef char long_frames_fit[sizeof(long_frames) <= LONG_FRAMES_HEAD ? 1 : -1];

static long_frames *long_frames_of(const mk_state *self) {
    return mk_service_memory(self->config, &mk_node_long_frames);
}

static bool send_long_frame(mk_state *self, size_t length) {
    long_frames_of(self)->has_sent_long = true;
    return mk_radio_send_long(self, length);
}

static void seal_first_request(mk_state *self) {
    mk_long_handshake_seal(self, &long_frames_of(self)->handshake);
}

static bool try_long_handshake(mk_state *self) {
    return mk_long_handshake_try(self, &long_frames_of(self)->handshake, seal_first_request);
}

static mk_status receive_first_answer(mk_state *self, const uint8_t *frame, size_t length) {
    return mk_long_handshake_receive(self, &long_frames_of(self)->handshake, frame, length);
}

static const mk_long_frame_calls long_frame_calls MK_FLASH(long_frame_calls) = {
    send_long_frame,
    try_long_handshake,
};

static uint8_t room_for_a_frame(const mk_state *self) {
    size_t room =
        mk_service_option(self->config, &mk_node_long_frames)->memory_size - LONG_FRAMES_HEAD;
    return room < UINT8_MAX ? (uint8_t)room : UINT8_MAX;
}

static void load_long_frames(mk_state *self) {
    long_frames *memory = long_frames_of(self);
    uint8_t ours = mk_radio_longest(self, room_for_a_frame(self));
    if (ours <= self->payload) {
        return;
    }
    if (mk_log_length(&self->log, MK_TAG_FRAME_SIZE)) {
        mk_log_read(&self->log, &memory->saved, 1, MK_TAG_FRAME_SIZE, 0);
    }
    memory->agreed = memory->saved;
    mk_frame_sizes_start(self, &long_frame_calls, (uint8_t *)memory + LONG_FRAMES_HEAD, ours);
    mk_frame_sizes_set_station(self, memory->agreed);
}

static void note_size_saved(mk_state *self) { (void)self; }

static bool poll_long_frames(mk_state *self) {
    long_frames *memory = long_frames_of(self);
    if (mk_long_handshake_poll(self, &memory->handshake)) {
        return true;
    }
    if (memory->saved == memory->agreed || mk_is_at_work(&self->work)) {
        return false;
    }
    memory->saved = memory->agreed;
    mk_after_saving(self, note_size_saved, MK_TAG_FRAME_SIZE, &memory->saved, 1);
    return true;
}

/* The gateway may have been changed for one that takes less, which a status will show. And whatever
 * the station says, the next message goes in short frames, so that one gets through. */
static void hear_station_message(mk_state *self, long_frames *memory) {
    const mk_ended_message *ended = &self->outbox.ended;
    if (!ended->has_arrived && memory->has_sent_long) {
        memory->is_shy = true;
        mk_gossip_refresh(self);
    } else if (ended->has_arrived && ended->type != MK_MESSAGE_STATUS) {
        memory->is_shy = false;
    }
    memory->has_sent_long = false;
}

/* The answer to a status has the size, and then perhaps a statement that the node lacks. */
static void hear_answer_to_status(mk_state *self, long_frames *memory) {
    const mk_request_outcome *outcome = &self->uplink.outcome;
    if ((outcome->kind & MK_TYPE_MASK) != MK_MESSAGE_STATUS || outcome->length <= MK_STATUS_SIZE) {
        return;
    }
    const uint8_t *size = outcome->body + MK_STATUS_SIZE;
    memory->agreed = *size;
    mk_gossip_take_enclosed(self, outcome->body, size + 1, outcome->length - MK_STATUS_SIZE - 1);
}

static bool is_status_to_station(const mk_sent_frame *sent) {
    return sent->peer == MK_NODE_STATION && (sent->kind & MK_TYPE_MASK) == MK_MESSAGE_STATUS;
}

static void hear_for_long_frames(mk_state *self, mk_signal signal) {
    long_frames *memory = long_frames_of(self);
    if (signal == MK_SIGNAL_MESSAGE_ENDED && self->outbox.ended.peer == MK_NODE_STATION) {
        hear_station_message(self, memory);
    } else if (signal == MK_SIGNAL_REQUEST_ENDED) {
        hear_answer_to_status(self, memory);
    } else if (signal == MK_SIGNAL_FRAME_SENT && is_status_to_station(&self->outbox.sent) &&
               self->frame_sizes.ours > MK_SEALED_OVERHEAD + MK_STATEMENT_OVERHEAD) {
        mk_radio_await(self, self->frame_sizes.ours);
    } else if (signal == MK_SIGNAL_HANDSHAKE_ENDED) {
        mk_long_handshake_end(self, &memory->handshake);
    }
    mk_frame_sizes_set_station(self, memory->is_shy ? 0 : memory->agreed);
}

const mk_node_service mk_node_long_frames MK_FLASH(node_long_frames) = {
    .log_tags = 1 << (MK_TAG_FRAME_SIZE - MK_TAG_SERVICE),
    .log_size = MK_RECORD_SIZE(1),
    .features = MK_FEATURE_LONG_FRAMES,
    .memory_size = LONG_FRAMES_HEAD,
    .load = load_long_frames,
    .receive_frame = receive_first_answer,
    .poll = poll_long_frames,
    .hear = hear_for_long_frames,
};
