/* For a core whose interrupt is on INT0, in the sleep mode that the application has chosen. A board
 * that is wired otherwise defines MK_COPROC_OWN_SLEEP, and this function. */
#include "coproc.h"

#if MK_HAS_COPROC && defined(__AVR_ATmega128__) && !defined(MK_COPROC_OWN_SLEEP)

#include <avr/interrupt.h>
#include <avr/sleep.h>

EMPTY_INTERRUPT(INT0_vect)

void mk_coproc_sleep(const volatile uint8_t *status) {
    if (!(SREG & _BV(SREG_I))) {
        return; /* nothing could wake it, so the caller polls */
    }
    cli();
    EICRA |= _BV(ISC01) | _BV(ISC00); /* the rising edge */
    EIMSK |= _BV(INT0);
    if (*status & MK_COPROC_STATUS_BUSY) {
        sleep_enable();
        /* No interrupt comes between these two, so an edge since the test still wakes it. */
        __asm__ volatile("sei\n\tsleep" ::: "memory");
        sleep_disable();
    }
    sei();
}

#endif
