#include "counters.h"

#include "log.h"

enum { FIRST_BLOCK = 64, LARGEST_BLOCK = 4096, RESERVE = 16, BANK_SIZE_SIZE = 2 };
#define VALUE_MAX 0xfe000000UL /* a session that starts here still ends within 32 bits */

bool mk_counters_load(mk_state *self) {
    mk_counters *counters = &self->counters;
    uint8_t *bank_size = counters->record + MK_NUMBER_SIZE;
    counters->block = FIRST_BLOCK;
    mk_wire_write(bank_size, BANK_SIZE_SIZE, self->log.bank_size);
    if (mk_log_length(self, MK_TAG_CEILING)) {
        mk_log_read(self, counters->record, sizeof counters->record, MK_TAG_CEILING, 0);
    }
    counters->ceiling = mk_wire_read(counters->record, MK_NUMBER_SIZE);
    return mk_wire_read(bank_size, BANK_SIZE_SIZE) == self->log.bank_size;
}

bool mk_counters_allow(mk_state *self, uint32_t value) {
    mk_counters *counters = &self->counters;
    if (value > VALUE_MAX) {
        self->failure = MK_ERR_STORAGE;
        return false;
    }
    if (value + RESERVE >= counters->ceiling && value + RESERVE >= counters->wanted) {
        counters->wanted = value + counters->block;
    }
    return value < counters->ceiling;
}

bool mk_counters_poll(mk_state *self) {
    mk_counters *counters = &self->counters;
    if (counters->is_saving) {
        counters->is_saving = false;
        counters->ceiling = mk_wire_read(counters->record, MK_NUMBER_SIZE);
        if (counters->block < LARGEST_BLOCK) {
            counters->block *= 2;
        }
        return true;
    }
    if (counters->wanted <= counters->ceiling) {
        return false;
    }
    counters->is_saving = true;
    mk_wire_write(counters->record, MK_NUMBER_SIZE, counters->wanted);
    mk_log_save(self, MK_TAG_CEILING, counters->record, sizeof counters->record);
    return true;
}
