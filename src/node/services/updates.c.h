/* Takes an image from the station: its notices, its offer and its bursts (docs/wire/updates.md). */
#include "../../sym/bytewise.h"
#include "../state.h"
#include "updater.h"

/* A notice's times may be off by one part in so many, which allows for a clock that is 3% off. */
enum { CLOCK_ERROR_PARTS = 30, SLOT_WAIT_MS = 2, SPREAD_MAX = 16 };
#define SECOND_MS 1000UL

typedef char updater_fits[sizeof(mk_updater) <= MK_NODE_UPDATES_FIXED_SIZE ? 1 : -1];

static mk_updater *updater_of(const mk_state *self) {
    return mk_service_option(self->config, &mk_node_updates)->memory;
}

mk_status mk_node_open_updates(mk_node *node, const mk_update_config *config) {
    const mk_state *self = (const mk_state *)node;
    mk_status status = config ? mk_node_check(self) : MK_ERR_ARGUMENT;
    if (status != MK_OK) {
        return status;
    }
    mk_updater *updater = mk_service_memory(self->config, &mk_node_updates);
    const mk_storage *slot = &config->slot;
    if (!updater || updater->config) {
        return MK_ERR_STATE;
    }
    if (!config->judge || !slot->read || !slot->write ||
        (slot->erase && (!slot->page_size || slot->page_size % MK_CHUNK_SIZE ||
                         slot->page_size > slot->size || slot->page_size > MK_UPDATE_IMAGE_MAX))) {
        return MK_ERR_ARGUMENT;
    }
    size_t size = mk_service_option(self->config, &mk_node_updates)->memory_size;
    if (size - sizeof *updater <= slot->size / MK_UPDATE_FRAGMENT_SIZE / 8) {
        return MK_ERR_WORKSPACE_TOO_SMALL;
    }
    updater->config = config;
    mk_fragments_attach(&updater->slot, slot, config->context, (uint8_t *)(updater + 1));
    return MK_OK;
}

static void end_update(mk_updater *updater, uint8_t phase) {
    updater->phase = phase;
    updater->has_appointment = updater->may_install = updater->has_told = false;
    updater->is_report_due = phase == MK_UPDATER_DECLINED;
    updater->received = 0;
    mk_pulling_switch(updater, false);
}

static void decline_update(mk_updater *updater, uint8_t state) {
    end_update(updater, MK_UPDATER_DECLINED);
    updater->state = state;
}

static void read_offer(mk_update_offer *offer, const uint8_t *text) {
    offer->size = mk_wire_read(text + MK_IMAGE_OFFER_LENGTH_AT, MK_ID_SIZE);
    offer->version.major = text[MK_IMAGE_OFFER_MAJOR_AT];
    offer->version.minor = text[MK_IMAGE_OFFER_MINOR_AT];
    offer->version.revision = (uint16_t)mk_wire_read(text + MK_IMAGE_OFFER_REVISION_AT, 2);
    offer->version.build = mk_wire_read(text + MK_IMAGE_OFFER_BUILD_AT, MK_NUMBER_SIZE);
    offer->security_counter = mk_wire_read(text + MK_IMAGE_OFFER_COUNTER_AT, MK_NUMBER_SIZE);
    memcpy(offer->hardware_id, text + MK_IMAGE_OFFER_HARDWARE_AT, sizeof offer->hardware_id);
    memcpy(offer->key_hash, text + MK_IMAGE_OFFER_KEY_AT, sizeof offer->key_hash);
    memcpy(offer->digest, text + MK_IMAGE_OFFER_DIGEST_AT, sizeof offer->digest);
}

static void judge_offer(mk_updater *updater) {
    const mk_update_config *config = updater->config;
    const uint8_t *text = updater->slot.packet;
    mk_update_offer offer;
    if (text[MK_IMAGE_OFFER_FORMAT_AT] != MK_UPDATE_FORMAT) {
        decline_update(updater, MK_PROGRESS_UNKNOWN_FORMAT);
        return;
    }
    read_offer(&offer, text);
    uint8_t state = (uint8_t)config->judge(&offer, config->context);
    if (state == MK_UPDATE_WANTED && !mk_fragments_lay_out(&updater->slot, offer.size)) {
        state = MK_PROGRESS_TOO_LARGE;
    }
    decline_update(updater, state);
    if (state == MK_UPDATE_WANTED) {
        updater->phase = MK_UPDATER_TAKING;
        updater->image_size = offer.size;
        mk_fragments_open(&updater->slot, text + MK_IMAGE_OFFER_ROOT_AT);
    }
}

static void take_offer_piece(mk_updater *updater, const uint8_t *data, size_t length) {
    uint8_t left = MK_IMAGE_OFFER_SIZE - updater->received;
    memcpy(updater->slot.packet + updater->received, data, length < left ? length : left);
    if (length < left) {
        updater->received += (uint8_t)length;
    } else {
        judge_offer(updater);
    }
}

/* The station sealed the notice at some time between our request's first frame and now, and has
 * rounded the delay down. */
static void make_appointment(mk_state *self, mk_updater *updater, const uint8_t *notice) {
    uint32_t delay = SECOND_MS * mk_wire_read(notice + MK_UPDATE_NOTICE_DELAY_AT, 2);
    uint32_t duration = SECOND_MS * notice[MK_UPDATE_NOTICE_DURATION_AT];
    uint32_t latest = delay + duration + SECOND_MS;
    uint8_t spread = notice[MK_UPDATE_NOTICE_SPREAD_AT];
    updater->has_appointment = delay || duration;
    updater->listen_end = self->timers.now_ms + latest + latest / CLOCK_ERROR_PARTS;
    updater->listen_at =
        duration ? updater->asked_at + delay - delay / CLOCK_ERROR_PARTS : updater->listen_end;
    updater->report_at =
        updater->listen_end +
        mk_jitter(self) % (SECOND_MS << (spread < SPREAD_MAX ? spread : SPREAD_MAX));
}

static void take_notice(mk_state *self, mk_updater *updater, const uint8_t *notice) {
    uint8_t flags = notice[MK_UPDATE_NOTICE_FLAGS_AT];
    const uint8_t *id = notice + MK_UPDATE_NOTICE_ID_AT;
    bool is_ours =
        updater->phase != MK_UPDATER_IDLE && !mk_bytes_differ(id, updater->id, MK_NUMBER_SIZE);
    if (flags & MK_UPDATE_ENDED) {
        if (updater->phase != MK_UPDATER_DECLINED) {
            end_update(updater, MK_UPDATER_IDLE);
        }
    } else if (!is_ours || (updater->phase == MK_UPDATER_DECLINED && (flags & MK_UPDATE_ASKS))) {
        end_update(updater, MK_UPDATER_ASKING);
        memcpy(updater->id, id, MK_NUMBER_SIZE);
        updater->asked = 0;
    } else if (updater->phase == MK_UPDATER_TAKING) {
        bool is_pull = (flags & MK_UPDATE_PULL) != 0;
        updater->is_report_due |=
            (flags & MK_UPDATE_ASKS) || (is_pull && mk_fragments_are_whole(&updater->slot));
        updater->may_install = (flags & MK_UPDATE_INSTALL) != 0;
        mk_pulling_switch(updater, is_pull);
        make_appointment(self, updater, notice);
    }
}

static void hear_update_answer(mk_state *self, mk_updater *updater) {
    const mk_request_outcome *outcome = &self->uplink.outcome;
    bool is_ours = (outcome->kind & MK_TYPE_MASK) == MK_MESSAGE_UPDATE;
    uint8_t rider = mk_rider_kind(outcome);
    if (is_ours && updater->asked == MK_UPDATE_REPORT) {
        updater->is_report_due = false;
    }
    if (rider == MK_RIDER_UPDATE) {
        take_notice(self, updater, outcome->body);
    } else if (is_ours && rider == MK_RIDER_PIECE && updater->asked == MK_UPDATE_FETCH) {
        if (updater->phase == MK_UPDATER_ASKING) {
            take_offer_piece(updater, outcome->body + 1, outcome->length - 1);
        } else {
            mk_pulling_take(updater, outcome->body + 1, outcome->length - 1);
        }
    } else if (is_ours && updater->phase == MK_UPDATER_ASKING) {
        end_update(updater, MK_UPDATER_IDLE); /* the next notice starts it again */
    } else if (is_ours) {
        mk_pulling_switch(updater, false);
    }
}

static void hear_for_updates(mk_state *self, mk_signal signal) {
    mk_updater *updater = updater_of(self);
    if (signal == MK_SIGNAL_STATION_HEARD) {
        mk_uplink_await_late_answer(self);
    } else if (signal == MK_SIGNAL_KEYS_CHANGED) {
        end_update(updater, MK_UPDATER_IDLE); /* a thief may have offered it */
    }
    if (signal != MK_SIGNAL_REQUEST_ENDED || self->uplink.outcome.answer == MK_NO_ANSWER ||
        !updater->config) {
        return;
    }
    if (!updater->has_reached_station) {
        updater->has_reached_station = true;
        mk_tell_of_number(self, MK_NODE_STATION_REACHED, 0);
    }
    hear_update_answer(self, updater);
}

/* A part that neither starts a packet nor continues the one in the buffer changes nothing, so the
 * station can send each part twice. */
static mk_status receive_burst_frame(mk_state *self, const uint8_t *frame, size_t length) {
    mk_updater *updater = updater_of(self);
    if ((frame[MK_BURST_TYPE_AT] & ~MK_LAST_FRAGMENT) != MK_UPDATE_BURST ||
        length <= MK_BURST_HEADER_SIZE || !mk_updater_is_hungry(updater) ||
        updater->pulling.is_on || frame[MK_BURST_TOKEN_AT] != updater->id[0]) {
        return MK_ERR_NOT_FOR_US;
    }
    uint8_t offset = frame[MK_BURST_OFFSET_AT];
    length -= MK_BURST_HEADER_SIZE;
    if (offset + length > MK_UPDATE_PACKET_MAX) {
        return MK_ERR_LENGTH;
    }
    if (offset != 0 &&
        (offset != updater->received || frame[MK_BURST_SEQUENCE_AT] != updater->sequence)) {
        return MK_ERR_NOT_FOR_US;
    }
    memcpy(updater->slot.packet + offset, frame + MK_BURST_HEADER_SIZE, length);
    updater->sequence = frame[MK_BURST_SEQUENCE_AT];
    updater->received = (uint8_t)(offset + length);
    if (!(frame[MK_BURST_TYPE_AT] & MK_LAST_FRAGMENT)) {
        return MK_PENDING;
    }
    updater->received = 0;
    /* The fragment is authentic, but no hash covers the rest of the frame. */
    mk_status status = mk_fragments_take(&updater->slot, (uint8_t)(offset + length));
    return status == MK_OK ? MK_PENDING : status;
}

static mk_status receive_update_message(mk_state *self, const mk_message *message) {
    return mk_pulling_receive(self, updater_of(self), message);
}

/* A leaf keeps quiet during the burst, which its frames would only spoil. */
static bool keep_appointment(mk_state *self, mk_updater *updater) {
    if (!updater->has_appointment || !mk_has_come(&self->timers, updater->listen_at)) {
        return false;
    }
    if (!mk_has_come(&self->timers, updater->listen_end)) {
        uint32_t left = updater->listen_end - self->timers.now_ms;
        mk_timer_extend(self, MK_TIMER_LISTEN, left);
        mk_timer_extend(self, MK_TIMER_RADIO, self->config->forwarding ? 0 : left);
        return false;
    }
    if (!mk_has_come(&self->timers, updater->report_at)) {
        return false;
    }
    updater->has_appointment = false;
    updater->is_report_due = true;
    return true;
}

static bool poll_updates(mk_state *self) {
    mk_updater *updater = updater_of(self);
    mk_fragments *slot = &updater->slot;
    if (!self->uplink.request && !self->uplink.timed_out) {
        updater->asked_at = self->timers.now_ms;
    }
    if (mk_fragments_are_busy(slot)) {
        bool must_wait = mk_fragments_poll(slot) == MK_PENDING;
        if (must_wait) {
            mk_wake_within(&self->timers, SLOT_WAIT_MS);
        }
        return !must_wait;
    }
    if (updater->phase != MK_UPDATER_TAKING) {
        return false;
    }
    if (slot->phase == MK_FRAGMENTS_BROKEN) {
        decline_update(updater, MK_PROGRESS_BROKEN_SLOT);
        return true;
    }
    if (updater->may_install && !updater->has_told && mk_fragments_are_whole(slot)) {
        updater->has_told = true;
        mk_tell_of_number(self, MK_NODE_UPDATE_READY, updater->image_size);
        return true;
    }
    return keep_appointment(self, updater) || mk_pulling_poll(self, updater);
}

static void write_report(uint8_t *text, mk_state *self, uint8_t length) {
    const mk_updater *updater = updater_of(self);
    text[MK_PROGRESS_KIND_AT] = MK_UPDATE_REPORT;
    memcpy(text + MK_PROGRESS_ID_AT, updater->id, MK_NUMBER_SIZE);
    text[MK_PROGRESS_STATE_AT] = updater->state;
    mk_wire_write(text + MK_PROGRESS_COUNT_AT, MK_UPDATE_INDEX_SIZE,
                  updater->phase == MK_UPDATER_TAKING ? updater->slot.held_count : 0);
    memcpy(text + MK_PROGRESS_SIZE, updater->slot.held, (size_t)length - MK_PROGRESS_SIZE);
}

/* Only the planning of a burst needs the bits. */
static uint8_t report_length(const mk_state *self, const mk_updater *updater) {
    uint8_t size = 0;
    if (mk_updater_is_hungry(updater) && self->peers.parent == self->peers.station) {
        size = (uint8_t)((updater->slot.count + 7U) / 8);
    }
    while (size > 0 && updater->slot.held[size - 1] == 0) {
        size--;
    }
    return MK_PROGRESS_SIZE + size;
}

static void write_pull(uint8_t *text, mk_state *self, uint8_t length) {
    const mk_updater *updater = updater_of(self);
    (void)length;
    mk_pulling_write_fetch(text, updater,
                           updater->phase == MK_UPDATER_ASKING ? (uint16_t)MK_UPDATE_OFFER_INDEX
                                                               : updater->pulling.index);
}

static mk_offer request_for_updates(mk_state *self) {
    mk_updater *updater = updater_of(self);
    bool is_report = updater->is_report_due;
    if (mk_fragments_are_busy(&updater->slot) ||
        !(is_report || updater->phase == MK_UPDATER_ASKING ||
          mk_pulling_needs_station(self, updater))) {
        return MK_OFFER_PASSED;
    }
    uint8_t kind = is_report ? MK_UPDATE_REPORT : MK_UPDATE_FETCH;
    if (kind != updater->asked) {
        mk_uplink_cancel(self, MK_MESSAGE_UPDATE);
        updater->asked = kind;
    }
    return mk_offer_of(mk_uplink_request(self, MK_MESSAGE_UPDATE | MK_ASKS,
                                         is_report ? report_length(self, updater) : MK_PULL_SIZE,
                                         is_report ? write_report : write_pull));
}

const mk_node_service mk_node_updates MK_FLASH(node_updates) = {
    .message_types = MK_MESSAGE_BIT(MK_MESSAGE_UPDATE),
    .features = MK_FEATURE_UPDATES,
    .memory_size = sizeof(mk_updater),
    .receive = receive_update_message,
    .receive_frame = receive_burst_frame,
    .poll = poll_updates,
    .request = request_for_updates,
    .hear = hear_for_updates,
};
