// Checks motekey against known answers on this board. It needs no provisioning, and takes some
// seconds on an AVR. Open the serial monitor at 115200 baud.
//
// An Uno gets the balanced profile, and a Mega the fast one. To choose, define this first:
// #define MK_PROFILE MK_PROFILE_SMALL
#include <motekey.h>

void setup() {
    Serial.begin(115200);
    while (!Serial) {
    }
    unsigned long start = millis();
    mk_status status = mk_selftest();
    unsigned long time = millis() - start;
    Serial.print(F("milliseconds: "));
    Serial.println(time);
    Serial.println(status == MK_OK ? F("stopped: passed") : F("stopped: FAILED"));
}

void loop() {}
