#include "counters.h"

enum { FIRST_BLOCK = 64, RESERVE = 16 };
enum { BANK_SIZE_SIZE = MK_COUNTERS_FLOOR_AT - MK_COUNTERS_BANK_SIZE_AT };
enum { MARK_AT = MK_COUNTERS_BANK_SIZE_AT - 1, MARK = 1 }; /* the ceiling's lowest bit */
#define VALUE_MAX 0xfe000000UL /* a session that starts here still ends within 32 bits */

static uint32_t recorded(const mk_counters *counters, uint8_t at) {
    return mk_wire_read(counters->record + at, MK_NUMBER_SIZE);
}

static bool has_saved_mark(const mk_counters *counters) {
    return (counters->record[MARK_AT] & MARK) && !counters->log->is_debt_paid;
}

/* The least ceiling from this one on that shows the mark as it now stands. */
static uint32_t with_mark(const mk_counters *counters, uint32_t ceiling) {
    return ceiling + (((uint8_t)ceiling ^ counters->is_marked) & MARK);
}

mk_counters_format mk_counters_load(mk_counters *counters, mk_log *log) {
    counters->log = log;
    uint8_t *record = counters->record;
    uint8_t length = mk_log_length(log, MK_TAG_COUNTERS);
    bool has_floor = length >= sizeof counters->record;
    if (length) {
        mk_log_read(log, record, has_floor ? sizeof counters->record : MK_COUNTERS_FLOOR_AT,
                    MK_TAG_COUNTERS, 0);
    } else {
        mk_wire_write(record + MK_COUNTERS_BANK_SIZE_AT, BANK_SIZE_SIZE, log->banks.size);
        mk_wire_write(record + MK_COUNTERS_FLOOR_AT, MK_NUMBER_SIZE, MK_NO_FLOOR);
    }
    counters->is_marked = has_floor && has_saved_mark(counters);
    if (mk_wire_read(record + MK_COUNTERS_BANK_SIZE_AT, BANK_SIZE_SIZE) != log->banks.size) {
        mk_banks_fail(&counters->log->banks, MK_ERR_STORAGE);
    }
    counters->block = FIRST_BLOCK;
    counters->wanted = counters->ceiling = recorded(counters, MK_COUNTERS_CEILING_AT);
    counters->floor = recorded(counters, MK_COUNTERS_FLOOR_AT);
    if (!length) {
        return MK_COUNTERS_ABSENT;
    }
    return has_floor ? MK_COUNTERS_CURRENT : MK_COUNTERS_OF_FIRST_RELEASE;
}

static void save(mk_counters *counters, uint32_t ceiling) {
    mk_wire_write(counters->record + MK_COUNTERS_CEILING_AT, MK_NUMBER_SIZE, ceiling);
    mk_wire_write(counters->record + MK_COUNTERS_FLOOR_AT, MK_NUMBER_SIZE, counters->floor);
    mk_log_save(counters->log, MK_TAG_COUNTERS, counters->record, sizeof counters->record);
}

void mk_counters_recover(mk_counters *counters, uint32_t seen, uint16_t records,
                         bool has_lost_floor) {
    uint32_t ceiling = seen > counters->ceiling ? seen : counters->ceiling;
    if (ceiling > VALUE_MAX) {
        mk_banks_fail(&counters->log->banks, MK_ERR_STORAGE);
        return;
    }
    counters->wanted = counters->ceiling =
        with_mark(counters, ceiling + (uint32_t)records * MK_COUNTERS_RAISE_MAX);
    if (has_lost_floor) {
        counters->floor = MK_NO_FLOOR;
    }
    save(counters, counters->ceiling);
}

bool mk_counters_allow(mk_counters *counters, uint32_t value) {
    if (value > VALUE_MAX) {
        mk_banks_fail(&counters->log->banks, MK_ERR_STORAGE);
        return false;
    }
    if (value + RESERVE >= counters->wanted) {
        counters->wanted = value + counters->block;
    }
    return value < counters->ceiling;
}

static bool has_saved_floor(const mk_counters *counters) {
    return recorded(counters, MK_COUNTERS_FLOOR_AT) == counters->floor;
}

bool mk_counters_are_saved(const mk_counters *counters) {
    return !counters->saves_left && has_saved_floor(counters) &&
           has_saved_mark(counters) == counters->is_marked;
}

static void begin_saving(mk_counters *counters) {
    counters->saves_left = 1;
    if (!counters->is_marked && !mk_counters_run_short(counters) && has_saved_floor(counters) &&
        mk_log_has_room(counters->log, 0)) {
        mk_log_save(counters->log, MK_TAG_DEBT_PAID, NULL, 0);
        return;
    }
    counters->wanted = with_mark(counters, counters->wanted);
    counters->saves_left += counters->wanted - counters->ceiling > MK_COUNTERS_RAISE_MAX;
    save(counters, counters->wanted);
}

bool mk_counters_poll(mk_counters *counters) {
    uint32_t saved = recorded(counters, MK_COUNTERS_CEILING_AT);
    if (counters->saves_left == 0) {
        if (!mk_counters_run_short(counters) && mk_counters_are_saved(counters)) {
            return false;
        }
        begin_saving(counters);
    } else if (--counters->saves_left > 0) {
        save(counters, saved);
    } else if (saved > counters->ceiling) {
        if (saved - counters->ceiling > MARK && counters->block < MK_COUNTERS_RAISE_MAX) {
            counters->block *= 2;
        }
        counters->ceiling = saved;
    }
    return true;
}
