#include "ECC.h"

/**
 * Signs a reading and verifies it, while other tasks keep running. LED 1 lights if it is valid, and
 * LED 0 if anything fails.
 */
module SignReadingC {
    uses interface Boot;
    uses interface Leds;
    uses interface ECC;
    uses interface SplitECDSA;
}
implementation {
    /* For this example only. Give each real mote a random key of its own. */
    NN_DIGIT private_key[NUMWORDS] = {42};
    Point public_key;
    uint8_t reading[] = {21, 5};
    NN_DIGIT r[NUMWORDS];
    NN_DIGIT s[NUMWORDS];

    event void Boot.booted() {
        call ECC.gen_public_key(&public_key, private_key);
        if (call SplitECDSA.sign(reading, sizeof reading, r, s, private_key) != SUCCESS) {
            call Leds.led0On();
        }
    }

    /* A real mote would now send the reading with r and s, and its receiver would verify them. */
    event void SplitECDSA.signDone(error_t error) {
        if (error != SUCCESS ||
            call SplitECDSA.verify(reading, sizeof reading, r, s, &public_key) != SUCCESS) {
            call Leds.led0On();
        }
    }

    event void SplitECDSA.verifyDone(error_t error) {
        if (error == SUCCESS) {
            call Leds.led1On();
        } else {
            call Leds.led0On();
        }
    }
}
