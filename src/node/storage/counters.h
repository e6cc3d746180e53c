/* All counters that must never repeat, each session's and the readings', stay below one stored
 * ceiling, and start from it after a reboot. It is raised ahead of need, by blocks that double: so
 * a node that wakes for one reading skips few numbers, and a busy one seldom writes.
 *
 * The same record has the command floor, at or below which no command runs. An odd ceiling is the
 * mark of a debt to the duty cycle, so the write before a boot's first frame sets it for nothing.
 * An empty record, of half the size, clears it. */
#ifndef MK_NODE_STORAGE_COUNTERS_H
#define MK_NODE_STORAGE_COUNTERS_H

#include "log.h"

/* One record raises the ceiling by no more than this, or else it is written twice. */
enum { MK_COUNTERS_RAISE_MAX = 4096 };

typedef struct {
    mk_log *log;
    uint32_t ceiling;
    uint32_t wanted;
    uint32_t floor; /* MK_NO_FLOOR if the log cannot show which commands have run */
    uint16_t block;
    uint8_t saves_left;
    bool is_marked;
    uint8_t record[MK_COUNTERS_SIZE];
} mk_counters;

typedef enum {
    MK_COUNTERS_ABSENT,
    MK_COUNTERS_OF_FIRST_RELEASE, /* with no floor: the stored command stands for it */
    MK_COUNTERS_CURRENT
} mk_counters_format;

/* The storage fails if the log was written with banks of another size, since the bank just read
 * may then be stale. */
mk_counters_format mk_counters_load(mk_counters *counters, mk_log *log);

/* For an idle log. Saves a ceiling above ours and `seen`, and above what so many lost records could
 * have made of them. */
void mk_counters_recover(mk_counters *counters, uint32_t seen, uint16_t records,
                         bool has_lost_floor);

/* May this value be used? If not, it can be once the log has been idle again. */
bool mk_counters_allow(mk_counters *counters, uint32_t value);

/* Are more values wanted? A rise of 1 only changes the mark. */
static inline bool mk_counters_run_short(const mk_counters *counters) {
    return counters->wanted - counters->ceiling > 1;
}

static inline bool mk_needs_floor(const mk_counters *counters) {
    return counters->floor == MK_NO_FLOOR;
}

static inline void mk_counters_set_floor(mk_counters *counters, uint32_t floor) {
    counters->floor = floor;
}

static inline void mk_counters_set_mark(mk_counters *counters, bool is_marked) {
    counters->is_marked = is_marked;
}

/* Does the log have the floor and the mark as they now stand? */
bool mk_counters_are_saved(const mk_counters *counters);

/* For an idle log. */
bool mk_counters_poll(mk_counters *counters);

#endif
