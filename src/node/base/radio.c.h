#include "../state.h"

enum { CC1000_OVERHEAD_US = 6250, CC1000_BYTE_US = 417, TURNAROUND_MS = 150, DECLINED_MS = 3 };
enum { PERMILLE = 1000 };

/* These keep every product of the timers in 32 bits. */
#define AIRTIME_US_MAX 30000000UL
#define SLOT_MS_MAX 7200000UL

/* With costs of 8/7, a burst of this much and an hour's steady sending use up one hour's share. */
#define DEBT_MS_MAX (3600000UL / 7)
#define REST_MS_MAX 300000UL

static uint32_t airtime_ms(const mk_node_radio *radio, size_t length) {
    uint32_t microseconds = radio->byte_us ? radio->overhead_us + radio->byte_us * (uint32_t)length
                                           : CC1000_OVERHEAD_US + CC1000_BYTE_US * (uint32_t)length;
    return microseconds / 1000 + 1;
}

static uint32_t cost_ms(const mk_node_radio *radio, uint32_t airtime) {
    return airtime * (PERMILLE * 8 / 7 + 1) / radio->duty_permille + 1;
}

static uint32_t cost_of_frame_ms(const mk_node_radio *radio, size_t length) {
    return radio->duty_permille ? cost_ms(radio, airtime_ms(radio, length)) : 0;
}

/* What a cost adds to the debt. An hour may then be charged 9/8 * 8/7 * 3,600 s = 4,628 s. The
 * greatest debt is 579 s, and a clock that is 3% fast pays off 3,708 s. That leaves 341 s for a
 * debt that a power cut takes, and that a rest before the hour has made up for. */
static uint32_t charge_ms(uint32_t cost) { return cost + cost / 8; }

bool mk_radio_start(mk_state *self) {
    const mk_node_radio *radio = &self->config->radio;
    uint32_t airtime = airtime_ms(radio, self->payload);
    uint32_t slot_ms = radio->duty_permille ? cost_ms(radio, airtime) : 3 * airtime;
    mk_timers_start(self, 2 * airtime + TURNAROUND_MS, slot_ms);
    return radio->overhead_us <= AIRTIME_US_MAX && radio->byte_us <= AIRTIME_US_MAX / UINT8_MAX &&
           radio->duty_permille <= PERMILLE && slot_ms <= SLOT_MS_MAX;
}

/* Stays quiet for at least so long, and until the debt has room for a full frame. */
static void pause_radio(mk_state *self, uint32_t ms) {
    const mk_timers *timers = &self->timers;
    uint32_t allowed = timers->slot_ms < DEBT_MS_MAX ? DEBT_MS_MAX - timers->slot_ms : 0;
    uint32_t debt = timers->left[MK_TIMER_DEBT];
    mk_timer_set_ms(self, MK_TIMER_RADIO, debt > allowed + ms ? debt - allowed : ms);
}

void mk_radio_assume_debt(mk_state *self) {
    mk_radio_note_mark(self, true);
    mk_timer_set_ms(self, MK_TIMER_DEBT, charge_ms(DEBT_MS_MAX));
    pause_radio(self, 0);
}

void mk_radio_note_mark(mk_state *self, bool is_marked) {
    self->radio.mark = is_marked ? MK_DEBT_MARKED : MK_DEBT_UNMARKED;
}

void mk_radio_note_time(mk_radio *radio, uint32_t elapsed_ms, uint32_t debt_ms) {
    if (elapsed_ms > debt_ms) {
        uint32_t rested = elapsed_ms - debt_ms;
        radio->rest_ms =
            rested < REST_MS_MAX - radio->rest_ms ? radio->rest_ms + rested : REST_MS_MAX;
    }
}

static uint32_t debt_after(const mk_state *self, size_t length) {
    return self->timers.left[MK_TIMER_DEBT] +
           charge_ms(cost_of_frame_ms(&self->config->radio, length));
}

/* Asks for the mark, if this debt needs one that the log does not have. */
static bool awaits_mark(mk_radio *radio, uint32_t debt) {
    if (radio->mark == MK_DEBT_UNMARKED && debt > radio->rest_ms) {
        radio->mark = MK_DEBT_AWAITS_MARK;
    }
    return radio->mark == MK_DEBT_AWAITS_MARK;
}

void mk_radio_expect_frame(mk_state *self) {
    awaits_mark(&self->radio, debt_after(self, self->payload));
}

bool mk_radio_is_free(const mk_state *self) {
    return !mk_timer_runs(self, MK_TIMER_RADIO) && self->radio.mark != MK_DEBT_AWAITS_MARK;
}

bool mk_radio_can_answer(const mk_state *self) {
    return self->timers.left[MK_TIMER_RADIO] <= self->timers.answer_ms;
}

bool mk_radio_send(mk_state *self, size_t length) {
    const mk_node_radio *radio = &self->config->radio;
    const mk_timers *timers = &self->timers;
    uint32_t debt = debt_after(self, length);
    if (awaits_mark(&self->radio, debt)) {
        return false;
    }
    if (mk_failure(self) != MK_OK ||
        radio->send(self->frame, length, self->config->context) != MK_OK) {
        mk_timer_set_ms(self, MK_TIMER_RADIO, DECLINED_MS);
        return false;
    }
    mk_timer_set_ms(self, MK_TIMER_DEBT, debt);
    pause_radio(self, airtime_ms(radio, length));
    mk_timer_extend(self, MK_TIMER_LISTEN, timers->answer_ms);
    return true;
}

void mk_radio_await(mk_state *self, size_t length) {
    uint32_t until_answered = airtime_ms(&self->config->radio, length) + self->timers.answer_ms;
    mk_timer_extend(self, MK_TIMER_RADIO, until_answered);
    mk_timer_extend(self, MK_TIMER_LISTEN, until_answered);
}

bool mk_radio_send_long(mk_state *self, size_t length) {
    const mk_node_radio *radio = &self->config->radio;
    uint32_t debt = self->timers.left[MK_TIMER_DEBT] + cost_of_frame_ms(radio, length);
    if (debt > DEBT_MS_MAX) {
        mk_timer_set_ms(self, MK_TIMER_RADIO, debt - DEBT_MS_MAX);
        return false;
    }
    if (!mk_radio_send(self, length)) {
        return false;
    }
    mk_radio_await(self, length);
    return true;
}

uint8_t mk_radio_longest(const mk_state *self, uint8_t limit) {
    while (limit > self->payload && cost_of_frame_ms(&self->config->radio, limit) > DEBT_MS_MAX) {
        limit--;
    }
    return limit;
}
