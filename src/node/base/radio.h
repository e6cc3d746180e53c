/* Sends frames within the duty cycle ("Timing" in docs/wire.md). */
#ifndef MK_NODE_BASE_RADIO_H
#define MK_NODE_BASE_RADIO_H

#include "wire.h"

/* A debt must outlast a power cut, so the log is marked before it arises. Only one that this boot
 * has made up for in advance, by resting, may be lost. */
typedef enum { MK_DEBT_UNMARKED, MK_DEBT_AWAITS_MARK, MK_DEBT_MARKED } mk_debt_mark;

typedef struct {
    uint32_t rest_ms; /* for so long since the boot it has had no debt, up to a limit */
    uint8_t mark;     /* an mk_debt_mark */
} mk_radio;

/* Starts the timers too. False if the radio's figures are out of range. */
bool mk_radio_start(mk_state *self);

/* After a boot that has found the mark: the node owes as much as it ever can. */
void mk_radio_assume_debt(mk_state *self);

/* Says whether the log has the mark. It may go only when there is no debt. */
void mk_radio_note_mark(mk_state *self, bool is_marked);

/* So long has passed since the node had this debt. */
void mk_radio_note_time(mk_radio *radio, uint32_t elapsed_ms, uint32_t debt_ms);

/* A frame is coming. Asks for the mark now, if a full one would need it. */
void mk_radio_expect_frame(mk_state *self);

bool mk_radio_is_free(const mk_state *self);

/* An answer that is late only takes up the air. */
bool mk_radio_can_answer(const mk_state *self);

/* Sends self->frame on a free radio. If the driver declines, or the log must be marked first, the
 * radio is not free for a moment. */
bool mk_radio_send(mk_state *self, size_t length);

/* For an exchange in which one frame has this length: listens, and sends nothing, until it can have
 * ended. */
void mk_radio_await(mk_state *self, size_t length);

/* Sends a frame that is longer than the payload, and awaits its answer. It declines until the duty
 * cycle can pay for that frame. */
bool mk_radio_send_long(mk_state *self, size_t length);

/* The longest frame, up to `limit`, that the duty cycle can pay for at once. */
uint8_t mk_radio_longest(const mk_state *self, uint8_t limit);

#endif
