#include "log.h"

#include "../../sym/crc32.h"

/* The bank that the log has left is cleared between saves. Its first record goes before the log is
 * idle again, so that an older bank can never take over from one that was used. */
enum { IDLE, SCANNING, CLEARING, PREPARING, COPYING, SAVING, OPENING_BANK, HELD };
enum { CHUNKS_PER_POLL = 32, TAG_END = MK_TAG_SERVICE + MK_SERVICE_TAG_COUNT };
enum { BANK_RECORD_SIZE = MK_RECORD_SIZE(MK_NUMBER_SIZE) };

static uint16_t record_size(uint8_t length) { return (uint16_t)MK_RECORD_SIZE(length); }

bool mk_log_keeps(const mk_log *log, uint8_t tag) {
    if (tag < MK_TAG_SERVICE) {
        return tag < MK_TAG_SESSION + log->plan.session_count;
    }
    return tag < TAG_END && (log->plan.service_tags >> (tag - MK_TAG_SERVICE) & 1);
}

/* For a tag that the log keeps. The places of the services' tags come first. */
static uint16_t *place_of(const mk_log *log, uint8_t tag) {
    return log->plan.places +
           (tag < MK_TAG_SERVICE ? MK_SERVICE_TAG_COUNT + tag : tag - MK_TAG_SERVICE);
}

void mk_log_set_place(mk_log *log, uint8_t tag, uint16_t at) {
    if (mk_log_keeps(log, tag)) {
        *place_of(log, tag) = at;
    }
}

/* The record that ends at `size` more bytes is now its tag's. */
static void pass_record(mk_log *log, uint8_t tag, uint16_t size) {
    if (tag == MK_TAG_COUNTERS || tag == MK_TAG_DEBT_PAID) {
        log->is_debt_paid = tag == MK_TAG_DEBT_PAID;
    }
    mk_log_set_place(log, tag, log->end);
    log->end += size;
    log->room -= size;
}

/* Passes the next record, if it is good. */
static bool scan_record(mk_log *log) {
    if (log->room == 0 || !mk_record_can_be_read(&log->banks, log->end)) {
        return false;
    }
    mk_banks_read(&log->banks, log->chunk, MK_RECORD_HEAD_SIZE, log->end);
    pass_record(log, log->chunk[0], record_size(log->chunk[1]));
    mk_banks_read(&log->banks, log->chunk, MK_CRC_SIZE, (uint16_t)(log->end - MK_CRC_SIZE));
    log->crc = mk_wire_read(log->chunk, MK_CRC_SIZE);
    return true;
}

static void enter_bank(mk_log *log, uint8_t bank) {
    log->bank = bank;
    log->end = mk_bank_start(&log->banks, bank);
    log->room = log->banks.size;
    log->crc = log->banks.seal;
}

/* Gives the generation in a bank's first record, or 0. */
static uint32_t generation_of(mk_log *log, uint8_t bank) {
    uint16_t at = mk_bank_start(&log->banks, bank);
    bool is_good = mk_record_can_be_read(&log->banks, at);
    mk_banks_read(&log->banks, log->chunk, MK_CHUNK_SIZE, at);
    mk_banks_forget_flip(&log->banks); /* the scan mends it again, if this is the newer bank */
    return is_good && log->chunk[0] == MK_TAG_BANK
               ? mk_wire_read(log->chunk + MK_RECORD_HEAD_SIZE, MK_NUMBER_SIZE)
               : 0;
}

bool mk_log_open(mk_log *log, const mk_log_plan *plan) {
    log->plan = *plan;
    if (log->banks.size < mk_log_least_size(plan)) {
        return false;
    }
    uint32_t first = generation_of(log, 0);
    uint32_t second = generation_of(log, 1);
    enter_bank(log, second >= first);
    log->generation = log->bank ? second : first;
    log->has_older_bank = first && second;
    if (log->generation == 0) {
        log->room = 0;
    }
    log->phase = SCANNING;
    return true;
}

void mk_log_resume(mk_log *log, uint8_t bank, bool is_other_blank) {
    log->bank = bank;
    log->cleared = is_other_blank ? log->banks.size : 0;
    log->phase = is_other_blank ? IDLE : CLEARING;
}

void mk_log_close_bank(mk_log *log) { log->room = 0; }

bool mk_log_is_idle(const mk_log *log) { return log->phase == IDLE; }

bool mk_log_is_cleared(const mk_log *log) {
    return log->phase == IDLE && log->cleared == log->banks.size;
}

void mk_log_hold(mk_log *log, bool is_held) { log->phase = is_held ? HELD : IDLE; }

bool mk_log_is_held(const mk_log *log) { return log->phase == HELD; }

uint8_t mk_log_length(mk_log *log, uint8_t tag) {
    uint8_t length = 0;
    if (*place_of(log, tag)) {
        mk_banks_read(&log->banks, &length, 1, *place_of(log, tag) + 1);
    }
    return length;
}

void mk_log_read(mk_log *log, uint8_t *out, uint8_t size, uint8_t tag, uint8_t offset) {
    mk_banks_read(&log->banks, out, size,
                  (uint16_t)(*place_of(log, tag) + MK_RECORD_HEAD_SIZE + offset));
}

/* The next chunk of a record from RAM, but for its CRC. */
static void compose(mk_log *log, uint8_t tag, const uint8_t *body, uint8_t length) {
    log->size = record_size(length);
    for (uint8_t i = 0; i < (uint8_t)MK_CHUNK_SIZE; i++) {
        uint16_t offset = (uint16_t)(log->written + i - MK_RECORD_HEAD_SIZE);
        log->chunk[i] = offset < length ? body[offset] : 0;
    }
    if (log->written == 0) {
        log->chunk[0] = tag;
        log->chunk[1] = length;
    }
}

/* The copy gets a new CRC, which must not vouch for damage done since the scan. */
static void copy(mk_log *log) {
    uint16_t at = *place_of(log, log->copied_tag);
    if (log->written == 0 && !mk_record_can_be_read(&log->banks, at)) {
        mk_banks_fail(&log->banks, MK_ERR_STORAGE);
    }
    log->size = mk_record_size(&log->banks, at);
    mk_banks_read(&log->banks, log->chunk, MK_CHUNK_SIZE, at + log->written);
}

static void make_chunk(mk_log *log) {
    uint8_t generation[MK_NUMBER_SIZE];
    if (log->phase == COPYING) {
        copy(log);
    } else if (log->phase == SAVING) {
        compose(log, log->tag, log->body, log->length);
    } else {
        mk_wire_write(generation, sizeof generation, log->generation);
        compose(log, MK_TAG_BANK, generation, sizeof generation);
    }
    bool is_last = log->written + MK_CHUNK_SIZE == log->size;
    uint8_t summed = is_last ? MK_CHUNK_SIZE - MK_CRC_SIZE : MK_CHUNK_SIZE;
    log->crc = mk_crc32(log->crc, log->chunk, summed);
    if (is_last) {
        mk_wire_write(log->chunk + summed, MK_CRC_SIZE, log->crc);
    }
}

/* The new bank's first record is written last, but the others' CRCs continue its own. */
static void begin_moving(mk_log *log) {
    log->is_moving = true;
    log->generation++;
    enter_bank(log, !log->bank);
    log->phase = OPENING_BANK;
    for (; log->written < (uint16_t)BANK_RECORD_SIZE; log->written += MK_CHUNK_SIZE) {
        make_chunk(log);
    }
    log->written = 0;
    pass_record(log, MK_TAG_BANK, BANK_RECORD_SIZE);
    log->copied_tag = MK_TAG_BANK;
    log->phase = PREPARING;
}

bool mk_log_has_room(const mk_log *log, uint8_t length) {
    uint16_t not_ours = log->banks.size - mk_bank_own_size(&log->banks, log->bank);
    return record_size(length) + not_ours <= log->room;
}

void mk_log_save(mk_log *log, uint8_t tag, const uint8_t *body, uint8_t length) {
    log->tag = tag;
    log->body = body;
    log->length = length;
    log->phase = SAVING;
    if (!mk_log_has_room(log, length)) {
        begin_moving(log);
    }
}

static void copy_next_record(mk_log *log) {
    uint8_t tag = log->copied_tag;
    do {
        tag++;
    } while (tag < TAG_END && (tag == log->tag || !mk_log_keeps(log, tag) || !*place_of(log, tag)));
    log->copied_tag = tag;
    log->phase = tag < TAG_END ? COPYING : SAVING;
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
            log->crc = log->banks.seal;
        }
    } else {
        log->crc = log->last_crc;
        log->is_moving = false;
        log->cleared = 0;
        log->phase = CLEARING;
        mk_banks_forget_flip(&log->banks);
    }
}

static bool is_blank(const uint8_t *chunk) {
    uint8_t common = MK_BLANK;
    for (uint8_t i = 0; i < (uint8_t)MK_CHUNK_SIZE; i++) {
        common &= chunk[i];
    }
    return common == MK_BLANK;
}

/* Goes on through the bank that holds no records, as far as the next chunk that is not blank. It
 * clears that chunk, or in flash its page. */
static mk_status clear(mk_log *log) {
    mk_banks *banks = &log->banks;
    const mk_node_storage *storage = banks->storage;
    uint8_t bank = log->is_moving ? log->bank : !log->bank;
    uint16_t start = mk_bank_start(banks, bank);
    uint16_t end = mk_bank_own_size(banks, bank);
    for (uint8_t count = 0; !log->has_chunk; count++) {
        if (log->cleared >= end) {
            log->cleared = banks->size;
            return MK_OK;
        }
        if (count == CHUNKS_PER_POLL) {
            return MK_OK;
        }
        mk_banks_read(banks, log->chunk, MK_CHUNK_SIZE, start + log->cleared);
        log->has_chunk = !is_blank(log->chunk);
        log->cleared += log->has_chunk ? 0 : MK_CHUNK_SIZE;
    }
    uint16_t unit = storage->erase ? (uint16_t)storage->page_size : MK_CHUNK_SIZE;
    uint16_t offset = log->cleared - log->cleared % unit;
    uint16_t at = start + offset;
    memset(log->chunk, MK_BLANK, MK_CHUNK_SIZE);
    mk_status status = storage->erase ? storage->erase(at, banks->context)
                                      : storage->write(log->chunk, unit, at, banks->context);
    if (status == MK_OK) {
        log->has_chunk = false;
        log->cleared = offset + unit;
    }
    return status;
}

static mk_status write_chunk(mk_log *log) {
    const mk_banks *banks = &log->banks;
    if (!log->has_chunk) {
        make_chunk(log);
        log->has_chunk = true;
    }
    uint16_t at =
        (log->phase == OPENING_BANK ? mk_bank_start(banks, log->bank) : log->end) + log->written;
    /* A chunk that could not be read must not be copied. */
    mk_status status = banks->failure != MK_OK
                           ? MK_ERR_STORAGE
                           : banks->storage->write(log->chunk, MK_CHUNK_SIZE, at, banks->context);
    if (status == MK_OK) {
        log->has_chunk = false;
        log->written += MK_CHUNK_SIZE;
        if (log->written == log->size) {
            log->written = 0;
            end_record(log);
        }
    }
    return status;
}

mk_log_step mk_log_poll(mk_log *log) {
    mk_status status = MK_OK;
    if (mk_log_is_cleared(log)) {
        return MK_LOG_RESTS;
    }
    if (log->phase == HELD) {
        return MK_LOG_WAITS;
    }
    if (log->phase == SCANNING) {
        log->phase = scan_record(log) ? SCANNING : IDLE;
    } else if (log->phase == IDLE || log->phase == CLEARING) {
        status = clear(log);
        log->phase = log->has_chunk ? CLEARING : IDLE;
    } else if (log->phase != PREPARING) {
        status = write_chunk(log);
    } else if (log->cleared < log->banks.size) {
        status = clear(log);
    } else {
        copy_next_record(log);
    }
    if (status != MK_OK && status != MK_PENDING) {
        mk_banks_fail(&log->banks, MK_ERR_STORAGE);
    }
    return status == MK_PENDING ? MK_LOG_WAITS : MK_LOG_WORKED;
}
