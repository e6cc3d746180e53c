#include "coproc.h"

#if MK_HAS_COPROC

static void wait_for(mk_coproc *core) {
    while (core[MK_COPROC_STATUS] & MK_COPROC_STATUS_BUSY) {
        mk_coproc_sleep(&core[MK_COPROC_STATUS]);
    }
    core[MK_COPROC_CONTROL] = 0; /* frees the line for the other cores */
}

void mk_coproc_wipe(mk_coproc *core) {
    core[MK_COPROC_CONTROL] = MK_COPROC_CONTROL_WIPE | MK_COPROC_CONTROL_INTERRUPT;
    wait_for(core);
    core[MK_COPROC_STATUS] = MK_COPROC_STATUS_DONE | MK_COPROC_STATUS_ERROR;
}

int mk_coproc_open(mk_coproc *core, uint8_t id, uint16_t size) {
    if (core[MK_COPROC_ID] != id || core[MK_COPROC_SIZE_LOW] != (uint8_t)size ||
        core[MK_COPROC_SIZE_HIGH] != size >> 8) {
        return 0;
    }
    mk_coproc_wipe(core);
    return 1;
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

int mk_coproc_run(mk_coproc *core, uint8_t command) {
    core[MK_COPROC_COMMAND] = command;
    core[MK_COPROC_CONTROL] = MK_COPROC_CONTROL_INTERRUPT;
    wait_for(core);
    return !(core[MK_COPROC_STATUS] & MK_COPROC_STATUS_ERROR);
}

#endif
