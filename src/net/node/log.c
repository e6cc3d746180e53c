#include "log.h"

#include "../../sym/crc32.h"
#include "identity.h"

enum { IDLE, SCANNING, ERASING, COPYING, SAVING, OPENING_BANK };
enum { CHUNK_SIZE = 8, HEAD_SIZE = 2, CRC_SIZE = 4, BLANK = 0xff, WRITE_WAIT_MS = 2 };
#define RECORD_SIZE(length) ((HEAD_SIZE + (length) + CRC_SIZE + CHUNK_SIZE - 1) & -CHUNK_SIZE)
#define REACH 0x10000UL

enum {
    BANK_RECORD_SIZE = RECORD_SIZE(MK_NUMBER_SIZE),
    SESSION_RECORD_SIZE = RECORD_SIZE((int)sizeof(mk_session_record)),
    /* The bank's, the ceiling, the seed, the longest statements and the parent. */
    OTHER_RECORDS_SIZE = 2 * BANK_RECORD_SIZE + RECORD_SIZE(MK_DRBG_SEED_MIN) +
        RECORD_SIZE(MK_SIGNED_OVERHEAD + MK_NODE_COMMAND_MAX) +
        RECORD_SIZE(MK_SIGNED_OVERHEAD + MK_REVOKED_MAX * MK_ID_SIZE) + CHUNK_SIZE
};

static uint16_t record_size(uint8_t length) { return (uint16_t)RECORD_SIZE(length); }

static uint16_t bank_start(const mk_log *log) {
    return (uint16_t)(log->bank ? log->start + log->bank_size : log->start);
}

/* Sums a chunk. A record's last one ends in the CRC, whose place this returns. */
static uint8_t *sum_chunk(mk_log *log, bool is_last) {
    log->crc = mk_crc32(log->crc, log->chunk, is_last ? CHUNK_SIZE - CRC_SIZE : CHUNK_SIZE);
    return log->chunk + CHUNK_SIZE - CRC_SIZE;
}

/* The record that ends at `size` more bytes is now its tag's. */
static void pass_record(mk_log *log, uint8_t tag, uint16_t size) {
    if (tag < log->tag_count) {
        log->places[tag] = log->end;
    }
    log->end += size;
    log->room -= size;
}

/* Passes the next record, if it is sound. */
static bool scan_record(mk_state *self) {
    mk_log *log = &self->log;
    uint32_t crc = log->crc;
    if (log->room == 0) {
        return false;
    }
    mk_storage_read(self, log->chunk, CHUNK_SIZE, log->end);
    uint8_t tag = log->chunk[0];
    uint16_t size = record_size(log->chunk[1]);
    if (tag == BLANK || size > log->room) {
        return false;
    }
    for (uint16_t offset = CHUNK_SIZE; offset < size; offset += CHUNK_SIZE) {
        sum_chunk(log, false);
        mk_storage_read(self, log->chunk, CHUNK_SIZE, log->end + offset);
    }
    uint32_t stored = mk_wire_read(sum_chunk(log, true), CRC_SIZE);
    if (stored != log->crc) {
        log->crc = crc;
        return false;
    }
    pass_record(log, tag, size);
    return true;
}

static void enter_bank(mk_log *log, uint8_t bank) {
    log->bank = bank;
    log->end = bank_start(log);
    log->room = log->bank_size;
    log->crc = log->seal;
}

/* Passes a bank's first record, and gives its generation, or 0. */
static uint32_t scan_bank(mk_state *self, uint8_t bank) {
    uint8_t record[HEAD_SIZE + MK_NUMBER_SIZE];
    enter_bank(&self->log, bank);
    mk_storage_read(self, record, sizeof record, self->log.end);
    return record[0] == MK_TAG_BANK && scan_record(self)
               ? mk_wire_read(record + HEAD_SIZE, MK_NUMBER_SIZE)
               : 0;
}

bool mk_log_open(mk_state *self) {
    mk_log *log = &self->log;
    const mk_node_storage *storage = &self->config->storage;
    uint32_t page = storage->erase ? storage->page_size : CHUNK_SIZE;
    uint32_t size = storage->size < REACH ? storage->size : REACH;
    if (page == 0 || page % CHUNK_SIZE != 0 || page > REACH / 2) {
        return false;
    }
    uint16_t unit = (uint16_t)page;
    log->start =
        self->config->identity ? 0 : (uint16_t)((MK_IDENTITY_SIZE - 1U + unit) / unit * unit);
    log->bank_size = (uint16_t)((uint16_t)((size - log->start) / 2) / unit * unit);
    if (size < log->start ||
        log->bank_size < (unsigned)OTHER_RECORDS_SIZE +
                             (log->tag_count - MK_TAG_SESSION) * (unsigned)SESSION_RECORD_SIZE) {
        return false;
    }
    uint32_t first = scan_bank(self, 0);
    log->generation = scan_bank(self, 1);
    if (first > log->generation) {
        log->generation = scan_bank(self, 0);
    }
    if (log->generation == 0) {
        log->room = 0;
    }
    log->phase = SCANNING;
    return true;
}

/* A torn record in flash cannot be written over, so it fills the bank. */
static void end_scan(mk_state *self) {
    mk_log *log = &self->log;
    if (self->config->storage.erase && log->room > 0) {
        mk_storage_read(self, log->chunk, CHUNK_SIZE, log->end);
        for (uint8_t i = 0; i < (uint8_t)CHUNK_SIZE; i++) {
            if (log->chunk[i] != BLANK) {
                log->room = 0;
            }
        }
    }
    log->phase = IDLE;
}

bool mk_log_is_idle(const mk_state *self) { return self->log.phase == IDLE; }

uint8_t mk_log_length(mk_state *self, uint8_t tag) {
    uint8_t length = 0;
    if (self->log.places[tag]) {
        mk_storage_read(self, &length, 1, self->log.places[tag] + 1);
    }
    return length;
}

void mk_log_read(mk_state *self, uint8_t *out, uint8_t size, uint8_t tag, uint8_t offset) {
    mk_storage_read(self, out, size, (uint16_t)(self->log.places[tag] + HEAD_SIZE + offset));
}

/* The next chunk of a record from RAM, but for its CRC. */
static void compose(mk_log *log, uint8_t tag, const uint8_t *body, uint8_t length) {
    log->size = record_size(length);
    for (uint8_t i = 0; i < (uint8_t)CHUNK_SIZE; i++) {
        uint16_t offset = (uint16_t)(log->written + i - HEAD_SIZE);
        log->chunk[i] = offset < length ? body[offset] : 0;
    }
    if (log->written == 0) {
        log->chunk[0] = tag;
        log->chunk[1] = length;
    }
}

static void make_chunk(mk_state *self) {
    mk_log *log = &self->log;
    uint8_t generation[MK_NUMBER_SIZE];
    if (log->phase == COPYING) {
        log->size = record_size(mk_log_length(self, log->copied_tag));
        mk_storage_read(self, log->chunk, CHUNK_SIZE, log->places[log->copied_tag] + log->written);
    } else if (log->phase == SAVING) {
        compose(log, log->tag, log->body, log->length);
    } else {
        mk_wire_write(generation, sizeof generation, log->generation);
        compose(log, MK_TAG_BANK, generation, sizeof generation);
    }
    bool is_last = log->written + CHUNK_SIZE == log->size;
    uint8_t *crc = sum_chunk(log, is_last);
    if (is_last) {
        mk_wire_write(crc, CRC_SIZE, log->crc);
    }
}

/* The new bank's first record is written last, but the others' CRCs continue its own. */
static void begin_moving(mk_state *self) {
    mk_log *log = &self->log;
    log->is_moving = true;
    log->generation++;
    enter_bank(log, !log->bank);
    log->phase = OPENING_BANK;
    for (; log->written < (uint16_t)BANK_RECORD_SIZE; log->written += CHUNK_SIZE) {
        make_chunk(self);
    }
    log->written = 0;
    pass_record(log, MK_TAG_BANK, BANK_RECORD_SIZE);
    log->copied_tag = MK_TAG_BANK;
    log->phase = ERASING;
}

void mk_log_save(mk_state *self, uint8_t tag, const uint8_t *body, uint8_t length) {
    mk_log *log = &self->log;
    log->tag = tag;
    log->body = body;
    log->length = length;
    log->phase = SAVING;
    if (record_size(length) > log->room) {
        begin_moving(self);
    }
}

static void copy_next_record(mk_log *log) {
    do {
        log->copied_tag++;
    } while (log->copied_tag < log->tag_count &&
             (log->copied_tag == log->tag || !log->places[log->copied_tag]));
    log->phase = log->copied_tag < log->tag_count ? COPYING : SAVING;
}

static void end_record(mk_log *log) {
    if (log->phase == COPYING) {
        pass_record(log, log->copied_tag, log->size);
        copy_next_record(log);
    } else if (log->phase == SAVING) {
        pass_record(log, log->tag, log->size);
        log->phase = log->is_moving ? OPENING_BANK : IDLE;
        if (log->is_moving) {
            log->last_crc = log->crc;
            log->crc = log->seal;
        }
    } else {
        log->crc = log->last_crc;
        log->is_moving = false;
        log->phase = IDLE;
    }
}

static mk_status erase_page(mk_state *self) {
    mk_log *log = &self->log;
    const mk_node_storage *storage = &self->config->storage;
    if (!storage->erase || log->written == log->bank_size) {
        log->written = 0;
        copy_next_record(log);
        return MK_OK;
    }
    mk_status status =
        storage->erase((uint16_t)(bank_start(log) + log->written), self->config->context);
    if (status == MK_OK) {
        log->written += (uint16_t)storage->page_size;
    }
    return status;
}

static mk_status write_chunk(mk_state *self) {
    mk_log *log = &self->log;
    if (!log->has_chunk) {
        make_chunk(self);
        log->has_chunk = true;
    }
    uint16_t offset = (log->phase == OPENING_BANK ? bank_start(log) : log->end) + log->written;
    /* A chunk that could not be read must not be copied. */
    mk_status status =
        self->failure != MK_OK
            ? MK_ERR_STORAGE
            : self->config->storage.write(log->chunk, CHUNK_SIZE, offset, self->config->context);
    if (status == MK_OK) {
        log->has_chunk = false;
        log->written += CHUNK_SIZE;
        if (log->written == log->size) {
            log->written = 0;
            end_record(log);
        }
    }
    return status;
}

bool mk_log_poll(mk_state *self) {
    mk_status status = MK_OK;
    if (self->log.phase == IDLE) {
        return false;
    }
    if (self->log.phase != SCANNING) {
        status = self->log.phase == ERASING ? erase_page(self) : write_chunk(self);
    } else if (!scan_record(self)) {
        end_scan(self);
    }
    if (status != MK_OK && status != MK_PENDING) {
        self->failure = MK_ERR_STORAGE;
    }
    self->timers[MK_TIMER_LOG] = status == MK_PENDING ? WRITE_WAIT_MS : 0;
    return status != MK_PENDING;
}
