/* Starting a node, and the two calls that drive it. */
#include "../sym/crc32.h"
#include "dispatcher.h"
#include "state.h"

enum { REKEY_AFTER_MIN = 256, OPTIONS_MAX = 32, STORAGE_WAIT_MS = 2 };
#define REKEY_AFTER_MAX (MK_COUNTER_END / 2)

/* After the state come the peers, the outbox, the inbox, the frame and the log's places. The first
 * two are aligned as they stand, and the last may need a byte. */
enum { FIXED_SIZE = sizeof(mk_state) + MK_OUTBOX_EXTRA + 1 + MK_LOG_PLACES(0) * sizeof(uint16_t) };
enum { PEER_SIZE = sizeof(mk_peer) + sizeof(uint16_t) };
typedef char state_fits[FIXED_SIZE + sizeof(mk_node) - 1 <= MK_NODE_FIXED_SIZE ? 1 : -1];
typedef char peer_fits[PEER_SIZE <= MK_NODE_PEER_SIZE ? 1 : -1];
typedef char identity_fits[MK_IDENTITY_SIZE <= MK_WORK_SIZE ? 1 : -1];
typedef char limits_agree[MK_NODE_FRAME_OVERHEAD == MK_SEALED_OVERHEAD &&
                                  MK_NODE_COMMAND_MAX == MK_COMMAND_MAX &&
                                  MK_TAG_SESSION + MK_NODE_NEIGHBOURS_MAX < MK_TAG_DEBT_PAID
                              ? 1
                              : -1];

static bool is_sound(const mk_state *self) {
    const mk_node_config *config = self->config;
    return config->radio.send && config->storage.read && config->storage.write &&
           config->clock_ms && config->station_table &&
           config->station_table_length >= MK_NUMBER_SIZE &&
           (!config->entropy || config->entropy->fill) &&
           self->payload >= MK_NODE_PAYLOAD_DEFAULT && self->message_size >= MK_NODE_MESSAGE_MIN &&
           self->message_size <= MK_NODE_MESSAGE_MAX &&
           config->neighbours <= MK_NODE_NEIGHBOURS_MAX &&
           (config->suite == 0 || config->suite == 2 || config->suite == 3) &&
           (config->rekey_after == 0 ||
            (config->rekey_after >= REKEY_AFTER_MIN && config->rekey_after <= REKEY_AFTER_MAX)) &&
           config->option_count <= OPTIONS_MAX && (config->options || config->option_count == 0);
}

static mk_status clear_options(const mk_node_config *config) {
    for (uint8_t i = 0; i < config->option_count; i++) {
        const mk_node_option *option = config->options + i;
        if (!option->service) {
            return MK_ERR_ARGUMENT;
        }
        size_t size = MK_FLASH_READ(option->service->memory_size);
        if (size > (option->memory ? option->memory_size : 0)) {
            return MK_ERR_WORKSPACE_TOO_SMALL;
        }
        mk_wipe(option->memory, size);
    }
    return MK_OK;
}

/* False if two services claim the same message type or tag, or if the spare key and its service do
 * not come together. */
static bool plan_services(mk_log_plan *plan, mk_state *self) {
    const mk_node_service *service;
    uint16_t all_types = 0;
    for (uint8_t index = 0; (service = mk_next_service(self->config, &index));) {
        uint16_t types = MK_FLASH_READ(service->message_types);
        uint8_t tags = MK_FLASH_READ(service->log_tags);
        if ((all_types & types) || (plan->service_tags & tags)) {
            return false;
        }
        all_types |= types;
        plan->service_tags |= tags;
        plan->service_size += MK_FLASH_READ(service->log_size);
        self->features |= MK_FLASH_READ(service->features);
    }
    if (self->features) {
        plan->service_size += MK_CHUNK_SIZE; /* the parent's record has them too */
        self->features |= self->config->forwarding ? MK_FEATURE_LISTENING : 0;
    }
    return !self->config->spare_key == !(self->features & MK_FEATURE_ROTATION);
}

static mk_status lay_out(mk_log_plan *plan, mk_state *self, size_t size) {
    uint8_t count = self->config->neighbours + 1;
    size_t outbox_size = (size_t)self->message_size + MK_OUTBOX_EXTRA;
    size_t buffers_size = outbox_size + self->message_size + self->payload;
    if (size < FIXED_SIZE - MK_OUTBOX_EXTRA + (size_t)count * PEER_SIZE + buffers_size) {
        return MK_ERR_WORKSPACE_TOO_SMALL;
    }
    mk_peer *peers = (mk_peer *)(self + 1);
    uint8_t *buffers = (uint8_t *)(peers + count);
    mk_peers_start(self, peers, count);
    mk_outbox_start(self, buffers);
    mk_inbox_start(self, buffers + outbox_size);
    self->frame = buffers + outbox_size + self->message_size;
    plan->places = (void *)(buffers + buffers_size + buffers_size % 2);
    plan->session_count = count;
    return MK_OK;
}

static mk_status open_storage(mk_state *self, const mk_log_plan *plan) {
    const mk_node_config *config = self->config;
    mk_banks *banks = &self->log.banks;
    mk_banks_attach(banks, &config->storage, config->context);
    mk_status status =
        mk_identity_load(&self->identity, banks, config, (uint8_t *)mk_work_cells(&self->work));
    if (status != MK_OK) {
        return status;
    }
    mk_recovery_start(&self->recovery, &self->log, &self->counters, &self->identity,
                      config->entropy != NULL);
    return mk_log_open(&self->log, plan) ? mk_failure(self) : MK_ERR_STORAGE;
}

static mk_status start(mk_state *self, size_t size) {
    const mk_node_config *config = self->config;
    mk_log_plan plan = {NULL, 0, 0, 0};
    self->payload = config->radio.payload ? config->radio.payload : MK_NODE_PAYLOAD_DEFAULT;
    self->message_size = config->message_size ? config->message_size : MK_NODE_MESSAGE_DEFAULT;
    if (!is_sound(self) || !mk_radio_start(self) || !plan_services(&plan, self)) {
        return MK_ERR_ARGUMENT;
    }
    mk_status status = clear_options(config);
    if (status == MK_OK) {
        status = lay_out(&plan, self, size);
    }
    return status == MK_OK ? open_storage(self, &plan) : status;
}

mk_status mk_node_start(mk_node *node, size_t node_size, const mk_node_config *config) {
    mk_state *self = (mk_state *)node;
    if (!node) {
        return MK_ERR_ARGUMENT;
    }
    mk_wipe(node, node_size);
    if (!config) {
        return MK_ERR_ARGUMENT;
    }
    if (node_size < sizeof *self) {
        return MK_ERR_WORKSPACE_TOO_SMALL;
    }
    self->config = config;
    mk_status status = start(self, node_size);
    if (status != MK_OK) {
        mk_stop(self, status);
    }
    return status;
}

/* Says whether the log has worked. While it waits for the storage, a poll follows soon. */
static bool note_log_step(mk_state *self, mk_log_step step) {
    mk_timer_set_ms(self, MK_TIMER_LOG, step == MK_LOG_WAITS ? STORAGE_WAIT_MS : 0);
    return step == MK_LOG_WORKED;
}

static bool poll_loading(mk_state *self) {
    const mk_identity *identity = &self->identity;
    mk_log_step step = mk_recovery_poll(&self->recovery);
    if (step != MK_LOG_RESTS) {
        return note_log_step(self, step);
    }
    /* Jitter shows on the air, so it starts from nothing secret. */
    uint32_t sum = mk_crc32(self->counters.ceiling, identity->network, MK_NUMBER_SIZE);
    mk_jitter_mix(self, mk_crc32(sum, identity->id, MK_ID_SIZE));
    if (self->counters.is_marked) {
        mk_radio_assume_debt(self);
    }
    mk_dispatch_load(self);
    self->is_loaded = true;
    return true;
}

static bool always_listens(const mk_state *self) {
    return self->config->forwarding || (self->features & MK_FEATURE_LISTENING);
}

/* For a node that has nothing else to do. The mark goes just before the node says that it may be
 * powered off. One that always listens stays on, so it keeps the mark and spares its storage. */
static bool drop_mark(mk_state *self) {
    if (self->radio.mark != MK_DEBT_MARKED || mk_timers_next(self) != MK_NODE_IDLE ||
        always_listens(self)) {
        return false;
    }
    mk_radio_note_mark(self, false);
    mk_counters_set_mark(&self->counters, false);
    return true;
}

static bool make_mark(mk_state *self) {
    if (mk_counters_run_short(&self->counters)) {
        mk_radio_expect_frame(self); /* so that one record serves both */
    }
    if (self->radio.mark != MK_DEBT_AWAITS_MARK) {
        return false;
    }
    mk_counters_set_mark(&self->counters, true);
    if (!mk_counters_are_saved(&self->counters)) {
        return false;
    }
    mk_radio_note_mark(self, true);
    return true;
}

static bool poll_running(mk_state *self) {
    bool has_worked = mk_dispatch_traffic(self);
    has_worked |= note_log_step(self, mk_log_poll(&self->log));
    has_worked |= make_mark(self);
    return (mk_failure(self) == MK_OK && mk_dispatch_work(self)) || has_worked || drop_mark(self);
}

static mk_status enter(mk_state *self) {
    mk_status status = mk_node_check(self);
    if (status == MK_OK) {
        uint32_t debt = self->timers.left[MK_TIMER_DEBT];
        uint32_t elapsed = mk_timers_tick(self);
        mk_radio_note_time(&self->radio, elapsed, debt);
        mk_work_note_time(self, elapsed);
    }
    return status;
}

mk_status mk_node_poll(mk_node_rest *rest, mk_node *node) {
    mk_state *self = (mk_state *)node;
    if (!rest) {
        return MK_ERR_ARGUMENT;
    }
    *rest = (mk_node_rest){0, 0};
    mk_status status = enter(self);
    if (status != MK_OK) {
        return status;
    }
    if (!(self->is_loaded ? poll_running(self) : poll_loading(self))) {
        rest->sleep_ms = mk_timers_next(self);
    }
    rest->is_listening = always_listens(self) || mk_timer_runs(self, MK_TIMER_LISTEN);
    return mk_failure(self);
}

static uint8_t longest_frame(const mk_state *self) {
    return self->frame_sizes.ours > self->payload ? self->frame_sizes.ours : self->payload;
}

size_t mk_node_lend_buffer(uint8_t **buffer, mk_node *node) {
    const mk_state *self = (const mk_state *)node;
    if (!buffer) {
        return 0;
    }
    bool is_running = mk_node_check(self) == MK_OK;
    *buffer = is_running ? self->frame : NULL;
    return is_running ? longest_frame(self) : 0;
}

mk_status mk_node_receive(mk_node *node, const uint8_t *frame, size_t length) {
    mk_state *self = (mk_state *)node;
    mk_status status = frame ? enter(self) : MK_ERR_ARGUMENT;
    if (status != MK_OK) {
        return status;
    }
    if (length == 0 || length > longest_frame(self)) {
        return MK_ERR_LENGTH;
    }
    mk_seed_note_frame(self, frame[length - 1]);
    return self->is_loaded ? mk_dispatch_frame(self, frame, length) : MK_ERR_BUSY;
}
