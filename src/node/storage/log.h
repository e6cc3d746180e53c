/* Records in EEPROM or flash ("A node's storage" in docs/wire.md). After a power cut at any moment,
 * each tag has its last saved record or the one that was being saved. No byte of flash is written
 * twice between erases, and all bytes wear evenly. A bank that the log has left is cleared, so that
 * all storage beyond the last record is blank, and anything else there shows a cut or damage. */
#ifndef MK_NODE_STORAGE_LOG_H
#define MK_NODE_STORAGE_LOG_H

#include "banks.h"

/* The records that a log keeps. It drops any other when it changes bank. */
typedef struct {
    uint16_t *places; /* room for MK_LOG_PLACES(session_count) */
    uint8_t session_count;
    uint8_t service_tags;  /* bit n: MK_TAG_SERVICE + n */
    uint16_t service_size; /* of the longest records under those tags, together */
} mk_log_plan;

#define MK_LOG_PLACES(session_count) (MK_TAG_SESSION + (session_count) + MK_SERVICE_TAG_COUNT)

typedef struct {
    mk_banks banks;
    mk_log_plan plan; /* each place is that of a tag's record, or 0 */
    uint8_t phase;
    uint8_t bank;
    bool is_moving; /* to the other bank */
    bool has_older_bank;
    bool is_debt_paid;   /* a record says so, after that of the counters */
    uint16_t end;        /* of the last record */
    uint16_t room;       /* after it */
    uint16_t cleared;    /* of the bank that holds no records */
    uint32_t generation; /* 0 if neither bank has a first record */
    uint32_t crc;
    uint32_t last_crc; /* the last record's, while the bank's first is written */
    /* What is being saved. */
    const uint8_t *body;
    uint8_t tag;
    uint8_t length;
    /* The record that is being written, and its chunk. */
    uint8_t copied_tag;
    bool has_chunk;
    uint16_t written;
    uint16_t size;
    uint8_t chunk[MK_CHUNK_SIZE];
} mk_log;

typedef enum { MK_LOG_RESTS, MK_LOG_WORKED, MK_LOG_WAITS /* for the storage */ } mk_log_step;

static inline uint16_t mk_log_least_size(const mk_log_plan *plan) {
    return (uint16_t)(MK_BANK_MIN + plan->service_size +
                      (plan->session_count - 1U) * MK_RECORD_SIZE(MK_SESSION_LENGTH));
}

/* For banks that are laid out: starts to read the newer. False if they cannot hold the plan. */
bool mk_log_open(mk_log *log, const mk_log_plan *plan);

mk_log_step mk_log_poll(mk_log *log);
bool mk_log_is_idle(const mk_log *log);
bool mk_log_keeps(const mk_log *log, uint8_t tag);

/* Does a record with so long a body fit, with no move to the other bank? */
bool mk_log_has_room(const mk_log *log, uint8_t length);

/* For an idle log. The body must stay as it is until the log is idle again; it is then durable. */
void mk_log_save(mk_log *log, uint8_t tag, const uint8_t *body, uint8_t length);

/* 0 if the tag has no record. */
uint8_t mk_log_length(mk_log *log, uint8_t tag);
void mk_log_read(mk_log *log, uint8_t *out, uint8_t size, uint8_t tag, uint8_t offset);

/* The queue of samples writes to the same storage, which takes one change at a time. So it holds an
 * idle log for as long as a change of its own is pending. */
void mk_log_hold(mk_log *log, bool is_held);
bool mk_log_is_held(const mk_log *log);

/* Is it idle, with all storage beyond its records blank? */
bool mk_log_is_cleared(const mk_log *log);

/* Keeps the log out of so many bytes at the end of each bank. False if its records reach there. */
static inline bool mk_log_lend(mk_log *log, uint16_t size) {
    log->banks.lent = size <= log->room ? size : 0;
    return size <= log->room;
}

/* Those bytes must be blank. */
static inline void mk_log_take_back(mk_log *log) { log->banks.lent = 0; }

/* These three are for recovery.c, once the good records are read. */
void mk_log_resume(mk_log *log, uint8_t bank, bool is_other_blank);
void mk_log_set_place(mk_log *log, uint8_t tag, uint16_t at); /* 0 forgets the record */
void mk_log_close_bank(mk_log *log);                          /* the next save moves the log */

#endif
