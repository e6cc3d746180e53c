#include "coproc.h"

#if MK_HAS_COPROC

/* The interrupt stays on from opening to closing, and only a reset turns it off in between. */
static bool was_reset(mk_coproc *core) {
    return !(core[MK_COPROC_CONTROL] & MK_COPROC_CONTROL_INTERRUPT);
}

static void wait_for(mk_coproc *core) {
    while (core[MK_COPROC_STATUS] & MK_COPROC_STATUS_BUSY) {
        if (!was_reset(core)) {
            mk_coproc_sleep(&core[MK_COPROC_STATUS]);
        }
    }
    core[MK_COPROC_STATUS] = MK_COPROC_STATUS_DONE; /* frees the line for the next edge */
}

static void wipe(mk_coproc *core) {
    core[MK_COPROC_CONTROL] = MK_COPROC_CONTROL_WIPE | MK_COPROC_CONTROL_INTERRUPT;
    wait_for(core);
    core[MK_COPROC_STATUS] = MK_COPROC_STATUS_ERROR;
}

bool mk_coproc_is_other_size(mk_coproc *core, uint8_t id, uint16_t size) {
    return core[MK_COPROC_ID] == id &&
           (core[MK_COPROC_SIZE_LOW] != (uint8_t)size || core[MK_COPROC_SIZE_HIGH] != size >> 8);
}

bool mk_coproc_open(mk_coproc *core, uint8_t id) {
    if (core[MK_COPROC_ID] != id) {
        return false;
    }
    wipe(core);
    return true;
}

void mk_coproc_load(mk_coproc *core, uint8_t operand, const void *bytes, size_t size) {
    core[MK_COPROC_SELECT] = operand;
    for (const uint8_t *next = bytes; size > 0; size--) {
        core[MK_COPROC_DATA] = *next++;
    }
}

void mk_coproc_unload(void *bytes, size_t size, mk_coproc *core, uint8_t operand) {
    core[MK_COPROC_SELECT] = operand;
    for (uint8_t *next = bytes; size > 0; size--) {
        *next++ = core[MK_COPROC_DATA];
    }
}

void mk_coproc_run(mk_coproc *core, uint8_t command) {
    core[MK_COPROC_COMMAND] = command;
    wait_for(core);
}

/* A reset sets no flag and leaves zeros, with which NTRU would send its message unblinded. */
mk_status mk_coproc_close(mk_coproc *core) {
    bool has_failed = (core[MK_COPROC_STATUS] & MK_COPROC_STATUS_ERROR) || was_reset(core);
    wipe(core);
    core[MK_COPROC_CONTROL] = 0;
    return has_failed ? MK_ERR_COPROC : MK_OK;
}

#endif
