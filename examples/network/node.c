/* A sensor node. It joins the network, forwards for its neighbours, reports a reading each period,
 * shares a sample with its parent now and then, and takes the station's commands. */
#include "board.h"
#include "motekey/health.h"
#include "motekey/long_frames.h"
#include "motekey/node_commands.h"
#include "motekey/node_rotation.h"
#include "motekey/node_updates.h"
#include "motekey/samples.h"
#include "settings.h"
#include "station_table.h"

#include <string.h>

enum { NEIGHBOURS = IS_LEAF ? 0 : 4, MESSAGE_SIZE = MK_NODE_MESSAGE_MIN };
enum { READING_SIZE = 8, SHARED_SIZE = 20, READINGS_PER_SHARE = 4 };
enum { SETTLING_MS = 2000 };
/* What the EEPROM has room for beside the log, in which neighbours and new keys take more. */
enum { QUEUE_CAPACITY = IS_LEAF ? 120 - 24 * TAKES_NEW_KEYS : 72 - 32 * TAKES_NEW_KEYS };

#define HAS_LONG_FRAMES (LONGEST_FRAME > STATION_PAYLOAD)
#define HAS_OPTIONS                                                                                \
    (HAS_LONG_FRAMES || TAKES_ADDRESSED_COMMANDS || TAKES_NEW_KEYS || HAS_QUEUE || UPDATE_SLOT_SIZE)

static struct {
    mk_node node[MK_NODE_CELLS(NEIGHBOURS, STATION_PAYLOAD, MESSAGE_SIZE)];
    uint32_t next_reading_at;
    uint32_t parent;
    uint8_t hops;
    uint8_t reading[READING_SIZE];
    uint8_t is_reporting;
    uint8_t readings;
#if HAS_LONG_FRAMES
    uint8_t long_frames[MK_NODE_LONG_FRAMES_SIZE(LONGEST_FRAME)];
#endif
#if TAKES_ADDRESSED_COMMANDS
    mk_node_command_memory commands;
#endif
#if TAKES_NEW_KEYS
    mk_node_rotation_memory rotation;
#endif
#if HAS_QUEUE
    mk_workspace samples[MK_NODE_SAMPLES_CELLS(READING_SIZE)];
    mk_workspace health[MK_NODE_HEALTH_CELLS];
    uint32_t waiting;
#endif
#if UPDATE_SLOT_SIZE
    mk_workspace updates[MK_NODE_UPDATES_CELLS(UPDATE_SLOT_SIZE)];
    uint32_t restart_at; /* at the latest, if `has_update` */
    uint8_t has_update;
#endif
} app;

static void on_event(const mk_node_event *event, void *context) {
    (void)context;
    if (event->kind == MK_NODE_REPORT_STORED || event->kind == MK_NODE_REPORT_SENT) {
        app.is_reporting = 0;
    }
    /* Act on MK_NODE_COMMAND, MK_NODE_ADDRESSED_COMMAND and MK_NODE_MESSAGE here. */
    if (TAKES_ADDRESSED_COMMANDS && event->kind == MK_NODE_ADDRESSED_COMMAND) {
        mk_node_set_command_result(app.node, MK_NODE_COMMAND_DONE);
        if (HAS_QUEUE) { /* a sample shows the station what the command has done */
            app.next_reading_at = board_clock_ms(NULL) + SETTLING_MS;
        }
    }
#if UPDATE_SLOT_SIZE
    if (event->kind == MK_NODE_UPDATE_READY) {
        app.has_update = 1;
        app.restart_at = board_clock_ms(NULL) + READING_PERIOD_MS;
    }
#endif
    board_log(event->kind, event->peer, event->number, event->data, (uint8_t)event->length);
}

#if HAS_OPTIONS
static const mk_node_option options[] = {
#if HAS_LONG_FRAMES
    {&mk_node_long_frames, app.long_frames, sizeof app.long_frames},
#endif
#if TAKES_ADDRESSED_COMMANDS
    {&mk_node_addressed_commands, &app.commands, sizeof app.commands},
#endif
#if TAKES_NEW_KEYS
    {&mk_node_key_rotation, &app.rotation, sizeof app.rotation},
#endif
#if HAS_QUEUE
    {&mk_node_samples, app.samples, sizeof app.samples},
    {&mk_node_health, app.health, sizeof app.health},
#endif
#if UPDATE_SLOT_SIZE
    {&mk_node_updates, app.updates, sizeof app.updates},
#endif
};
#endif

static const mk_node_config config = {
    .radio = {board_radio_send, STATION_PAYLOAD, STATION_OVERHEAD_US, STATION_BYTE_US,
              STATION_DUTY_PERMILLE},
    .storage = {.read = board_storage_read,
                .write = board_storage_write,
                .size = BOARD_STORAGE_SIZE},
    .clock_ms = board_clock_ms,
    .on_event = on_event,
    .station_table = station_table,
    .station_table_length = sizeof station_table,
    .forwarding = IS_LEAF ? NULL : &mk_node_forwarding,
    .signed_readings = IS_LEAF ? NULL : &mk_node_signed_readings,
    .neighbours = NEIGHBOURS,
    .message_size = MESSAGE_SIZE,
    .is_direct = IS_LEAF,
#if TAKES_NEW_KEYS
    .spare_key = station_spare_key,
#endif
#if HAS_OPTIONS
    .options = options,
    .option_count = sizeof options / sizeof *options,
#endif
};

#if UPDATE_SLOT_SIZE
static mk_update_verdict judge_update(const mk_update_offer *offer, void *context) {
    uint8_t running[sizeof offer->digest];
    (void)context;
    board_running_digest(running, sizeof running);
    return memcmp(running, offer->digest, sizeof running) ? MK_UPDATE_WANTED : MK_UPDATE_RUNNING;
}

static mk_status open_updates(void) {
    static const mk_update_config updates = {
        .slot = {board_slot_read, board_slot_write, board_slot_erase, UPDATE_SLOT_SIZE,
                 BOARD_SLOT_PAGE_SIZE},
        .judge = judge_update,
    };
    return mk_node_open_updates(app.node, &updates);
}

/* A restart costs the reading that is waiting, and a router that is never idle cannot wait. */
static uint8_t is_time_to_restart(const mk_node_rest *rest, uint32_t now) {
    return app.has_update && !app.is_reporting && !board_radio_is_sending() &&
           (rest->sleep_ms == MK_NODE_IDLE || (int32_t)(app.restart_at - now) <= 0);
}
#endif

/* Up to a quarter less than the period, or nodes that start together would always collide. */
static uint32_t next_pause(void) {
    uint8_t noise;
    board_sample(&noise, 1);
    return READING_PERIOD_MS - (uint32_t)noise * (READING_PERIOD_MS / 1024);
}

#if HAS_QUEUE
static void report_reading(void) {
    mk_firmware_version version;
    board_running_version(&version, sizeof version);
    if (mk_node_set_health(app.node, &version, board_battery_mv()) == MK_OK &&
        mk_node_sample(app.node, app.reading, READING_SIZE) == MK_OK) {
        app.waiting = UINT32_MAX; /* so that the next count is logged */
        board_log(LOG_SAMPLE, 0, 0, app.reading, READING_SIZE);
    }
}

static void note_queue(void) {
    mk_node_queue queue;
    mk_node_inspect_queue(&queue, app.node);
    if (queue.waiting != app.waiting) {
        app.waiting = queue.waiting;
        board_log(LOG_QUEUE, queue.dropped, queue.waiting, NULL, 0);
    }
}
#else
static void report_reading(void) {
    if (mk_node_report(app.node, app.reading, READING_SIZE, DELIVERY) == MK_OK) {
        app.is_reporting = 1;
        board_log(LOG_READING, 0, 0, app.reading, READING_SIZE);
    }
}

static void note_queue(void) {}
#endif

/* These three are not inlined, so that their variables are off the stack while the node computes.
 */
__attribute__((noinline)) static void take_frames(void) {
    for (;;) {
        uint8_t *frame;
        uint8_t size = (uint8_t)mk_node_lend_buffer(&frame, app.node);
        uint8_t length = board_radio_receive(frame, size);
        if (length == 0) {
            return;
        }
        if (mk_node_receive(app.node, frame, length) == MK_OK) {
            board_log(LOG_FRAME_TAKEN, 0, 0, NULL, 0);
        }
    }
}

__attribute__((noinline)) static void take_reading(void) {
    if (!board_has_sample()) {
        mk_node_refresh(app.node); /* which a confirmed reading would have done */
        return;
    }
    board_sample(app.reading, READING_SIZE);
    report_reading();
    if (!IS_LEAF && app.hops > 1 && ++app.readings % READINGS_PER_SHARE == 1) {
        uint8_t shared[SHARED_SIZE];
        board_sample(shared, SHARED_SIZE);
        if (mk_node_send(app.node, app.parent, shared, SHARED_SIZE) == MK_OK) {
            board_log(LOG_MESSAGE, app.parent, 0, shared, SHARED_SIZE);
        }
    }
}

__attribute__((noinline)) static void note_place(void) {
    mk_node_place place;
    mk_node_locate(&place, app.node);
    uint8_t hops = place.is_joined ? place.hops : 0;
    if (hops != app.hops || place.parent != app.parent) {
        app.hops = hops;
        app.parent = place.parent;
        board_log(LOG_PLACE, app.parent, hops, NULL, 0);
    }
}

static void restart_later(mk_status failure) {
    board_log(LOG_FAILURE, 0, failure, NULL, 0);
    board_power_off(READING_PERIOD_MS);
}

void app_start(void) {
    /* A leaf is switched on for its reading. */
    app.next_reading_at = board_clock_ms(NULL) + (IS_LEAF ? 0 : next_pause());
    mk_status status = mk_node_start(app.node, sizeof app.node, &config);
    if (HAS_QUEUE && status == MK_OK) {
        status = mk_node_open_queue(app.node, READING_SIZE, QUEUE_CAPACITY);
    }
#if UPDATE_SLOT_SIZE
    status = status == MK_OK ? open_updates() : status;
#endif
    if (status != MK_OK) {
        restart_later(status);
    }
}

void app_step(void) {
    take_frames();
    uint32_t now = board_clock_ms(NULL);
    if ((int32_t)(app.next_reading_at - now) <= 0) {
        app.next_reading_at = now + next_pause();
        if (!app.is_reporting) {
            take_reading();
        }
    }
    mk_node_rest rest;
    mk_status status = mk_node_poll(&rest, app.node);
    if (status != MK_OK) {
        restart_later(status);
        return;
    }
    board_radio_listen(!IS_LEAF || rest.is_listening);
    if (rest.sleep_ms == 0) {
        return;
    }
    note_place();
    note_queue();
#if UPDATE_SLOT_SIZE
    if (is_time_to_restart(&rest, now)) {
        board_power_off(0);
        return;
    }
#endif
    uint32_t pause = app.next_reading_at - now;
    if (IS_LEAF && !HAS_QUEUE && rest.sleep_ms == MK_NODE_IDLE && !board_radio_is_sending()) {
        board_power_off(pause);
    } else {
        board_sleep(rest.sleep_ms < pause ? rest.sleep_ms : pause);
    }
}
