#include "../../motekey/samples.h"

#include "../../task/buffers.h"
#include "../state.h"
#include "sampler.h"

typedef char sampler_fits[sizeof(mk_sampler) <= MK_NODE_SAMPLES_FIXED_SIZE ? 1 : -1];

/* Most samples are answered within the hold, and are then never written. */
enum { HOLD_IN_ANSWERS = 8, HOLD_MS_MAX = 10000, SECOND_MS = 1000 };

/* A slot's clock wraps after 194 days, so only the samples of the last two eras are dated. */
#define ERA_SECONDS (90 * 86400UL)

/* Null if the service is not listed. */
static mk_sampler *sampler_of(const mk_state *self) {
    return mk_service_memory(self->config, &mk_node_samples);
}

/* It reads the clock itself, since the application may have slept since the last poll. */
static void tick_sampler(const mk_state *self, mk_sampler *sampler) {
    uint32_t now_ms = self->config->clock_ms(self->config->context);
    uint32_t elapsed = now_ms - sampler->ticked_ms;
    sampler->ticked_ms = now_ms;
    for (uint32_t *wait = sampler->waits; wait < sampler->waits + MK_SAMPLER_WAITS; wait++) {
        *wait = *wait > elapsed ? *wait - elapsed : 0;
    }
    if (now_ms - sampler->second_began_ms >= SECOND_MS) {
        uint32_t seconds = (now_ms - sampler->second_began_ms) / SECOND_MS;
        sampler->second_began_ms += seconds * SECOND_MS;
        sampler->seconds += seconds;
    }
    if (sampler->seconds - sampler->era_began >= ERA_SECONDS) {
        sampler->era_began += ERA_SECONDS;
        sampler->dated_from = sampler->era_number;
        sampler->era_number = self->readings.next_number;
    }
}

mk_status mk_node_open_queue(mk_node *node, size_t sample_size, size_t capacity) {
    mk_state *self = (mk_state *)node;
    mk_status status = mk_node_check(self);
    if (status != MK_OK) {
        return status;
    }
    mk_sampler *sampler = sampler_of(self);
    if (!sampler || sampler->queue.wanted_size) {
        return MK_ERR_STATE;
    }
    if (sample_size == 0 || sample_size > MK_NODE_READING_MAX || capacity == 0) {
        return MK_ERR_ARGUMENT;
    }
    if (mk_service_option(self->config, &mk_node_samples)->memory_size <
        sizeof *sampler + MK_SLOT_SIZE((int)sample_size)) {
        return MK_ERR_WORKSPACE_TOO_SMALL;
    }
    bool fits = capacity <= INT16_MAX && mk_queue_open(&sampler->queue, &self->log,
                                                       (uint8_t)sample_size, (uint16_t)capacity);
    return fits ? MK_OK : MK_ERR_STORAGE;
}

static uint32_t hold_ms(const mk_state *self, const mk_sampler *sampler) {
    uint32_t hold = self->timers.answer_ms * HOLD_IN_ANSWERS * self->peers.hops;
    if (!sampler->requests.is_answered || sampler->is_unsent || !mk_has_route(&self->peers)) {
        return 0;
    }
    return hold < HOLD_MS_MAX ? hold : HOLD_MS_MAX;
}

mk_status mk_node_sample(mk_node *node, const uint8_t *sample, size_t length) {
    mk_state *self = (mk_state *)node;
    mk_status status = mk_is_buffer(sample, length) ? mk_node_check(self) : MK_ERR_ARGUMENT;
    if (status != MK_OK) {
        return status;
    }
    mk_sampler *sampler = sampler_of(self);
    if (!sampler || !sampler->queue.wanted_size) {
        return MK_ERR_STATE;
    }
    if (length != sampler->queue.wanted_size) {
        return MK_ERR_LENGTH;
    }
    if (sampler->is_unsafe || sampler->is_being_added) {
        sampler->waits[MK_SAMPLER_HOLD] = 0;
        return MK_ERR_BUSY;
    }
    tick_sampler(self, sampler);
    uint32_t clock = sampler->seconds & MK_NO_CLOCK;
    mk_wire_write(sampler->slot + MK_SLOT_CLOCK_AT, MK_CLOCK_SIZE, clock - (clock == MK_NO_CLOCK));
    memcpy(sampler->slot + MK_SLOT_HEADER_SIZE, sample, length);
    sampler->waits[MK_SAMPLER_HOLD] = hold_ms(self, sampler);
    sampler->waits[MK_SAMPLER_CURRENT] = 0;
    sampler->number = 0;
    sampler->is_unsafe = sampler->is_unsent = true;
    return MK_OK;
}

void mk_node_inspect_queue(mk_node_queue *queue, const mk_node *node) {
    const mk_state *self = (const mk_state *)node;
    const mk_sampler *sampler = mk_node_check(self) == MK_OK ? sampler_of(self) : NULL;
    memset(queue, 0, sizeof *queue);
    if (sampler) {
        queue->waiting = (uint32_t)sampler->queue.count + sampler->is_unsafe;
        queue->dropped = sampler->queue.dropped;
        queue->is_safe = !sampler->is_unsafe;
    }
}

static void load_samples(mk_state *self) {
    mk_sampler *sampler = sampler_of(self);
    mk_queue_load(&sampler->queue, &self->counters);
    sampler->dated_from = sampler->era_number = self->readings.next_number;
}

/* The newest sample gets its number, and goes to the station or else to the storage. */
static bool tend_newest(mk_state *self, mk_sampler *sampler) {
    mk_queue *queue = &sampler->queue;
    if (sampler->is_being_added && !queue->added) {
        sampler->is_being_added = sampler->is_unsafe = false;
        return true;
    }
    if (sampler->is_unsafe && !sampler->number) {
        sampler->number = mk_readings_take_number(self);
        return sampler->number != 0;
    }
    if (sampler->is_unsent && mk_sampler_is_delivered(sampler, sampler->number)) {
        sampler->is_unsent = sampler->is_unsafe = false;
        sampler->waits[MK_SAMPLER_HOLD] = 0;
        return true;
    }
    if (!sampler->is_unsafe || sampler->is_being_added || sampler->waits[MK_SAMPLER_HOLD] ||
        !mk_queue_is_at_rest(queue)) {
        return false;
    }
    mk_ring_seal(sampler->slot, &queue->ring, &self->log.banks, sampler->number);
    mk_queue_add(queue, sampler->slot);
    sampler->is_being_added = true;
    return true;
}

/* The station chose our first session's connection id at random. So a node that is provisioned
 * again, and uses the same numbers again, has a queue of another name. */
static bool name_queue(const mk_state *self, mk_queue *queue) {
    const mk_peer *station = self->peers.station;
    if (queue->id || !mk_has_session(station) || !mk_queue_is_at_rest(queue)) {
        return false;
    }
    uint32_t connection = mk_wire_read(station->session.their_connection, MK_ID_SIZE);
    mk_queue_name(queue, connection ? connection : 1);
    return true;
}

static bool pass_delivered(mk_sampler *sampler) {
    mk_queue *queue = &sampler->queue;
    bool is_delivered =
        mk_queue_is_open(queue) && queue->oldest && mk_sampler_is_delivered(sampler, queue->oldest);
    if (is_delivered) {
        mk_queue_pass(queue);
    }
    return is_delivered;
}

static void wake_for_waits(mk_state *self, const mk_sampler *sampler) {
    for (uint8_t wait = 0; wait < (uint8_t)MK_SAMPLER_WAITS; wait++) {
        if (sampler->waits[wait]) {
            mk_wake_within(&self->timers, sampler->waits[wait]);
        }
    }
}

static bool poll_samples(mk_state *self) {
    mk_sampler *sampler = sampler_of(self);
    tick_sampler(self, sampler);
    wake_for_waits(self, sampler);
    return mk_queue_poll(&sampler->queue) || tend_newest(self, sampler) ||
           pass_delivered(sampler) || name_queue(self, &sampler->queue);
}

static void write_samples(uint8_t *text, mk_state *self, uint8_t length) {
    (void)length;
    mk_sampler_write(text, self, sampler_of(self));
}

static mk_offer request_for_samples(mk_state *self) {
    return mk_sampler_request(self, sampler_of(self), write_samples);
}

static void hear_for_samples(mk_state *self, mk_signal signal) {
    if (signal == MK_SIGNAL_REQUEST_ENDED &&
        (self->uplink.outcome.kind & MK_TYPE_MASK) == MK_MESSAGE_SAMPLES) {
        tick_sampler(self, sampler_of(self));
        mk_sampler_take_outcome(self, sampler_of(self));
    } else if (signal == MK_SIGNAL_PARENT_LOST) {
        mk_sampler_greet_again(sampler_of(self));
    }
}

const mk_node_service mk_node_samples MK_FLASH(samples_service) = {
    .log_tags = 1 << (MK_TAG_QUEUE - MK_TAG_SERVICE),
    .log_size = MK_RECORD_SIZE(MK_QUEUE_SIZE),
    .memory_size = sizeof(mk_sampler),
    .load = load_samples,
    .poll = poll_samples,
    .request = request_for_samples,
    .hear = hear_for_samples,
};
