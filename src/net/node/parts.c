#include "parts.h"

#include "../../sym/bytewise.h"
#include "timing.h"

void mk_parts_release(mk_state *self) {
    mk_wipe(&self->parts, sizeof self->parts);
    mk_timer_stop(self, MK_TIMER_PARTS);
}

bool mk_parts_lend(mk_state *self, uint8_t use, const uint8_t *token) {
    bool is_free = self->parts.use == MK_PARTS_FREE ||
                   (self->parts.use == MK_PARTS_OF_STATEMENT && use == MK_PARTS_HANDSHAKE);
    if (!is_free || mk_timer_runs(self, MK_TIMER_REST)) {
        return false;
    }
    mk_parts_release(self);
    self->parts.use = use;
    memcpy(self->parts.token, token, MK_ID_SIZE);
    return true;
}

bool mk_parts_claim(mk_state *self, uint8_t use) {
    const mk_handshake *handshake = &self->handshake;
    bool is_first_message = self->parts.use == MK_PARTS_HANDSHAKE && handshake->number == 1 &&
                            handshake->phase == MK_HANDSHAKE_COLLECTING;
    if (self->parts.use > MK_PARTS_OF_STATEMENT && !is_first_message) {
        return false;
    }
    mk_parts_release(self);
    self->parts.use = use;
    return true;
}

bool mk_parts_have_token(const mk_state *self, const uint8_t *token) {
    return !mk_bytes_differ(self->parts.token, token, MK_ID_SIZE);
}

bool mk_parts_add(mk_state *self, const uint8_t *frame, size_t length, uint8_t header_size,
                  bool is_last) {
    mk_parts *parts = &self->parts;
    size_t size = length - header_size;
    if (frame[header_size - 1] != parts->held || size > (size_t)(MK_PARTS_SIZE - parts->held) ||
        (!is_last && length != self->payload)) {
        return false;
    }
    memcpy(parts->data.bytes + parts->held, frame + header_size, size);
    parts->held += (uint8_t)size;
    mk_timer_set_patience(self, MK_TIMER_PARTS);
    return true;
}
