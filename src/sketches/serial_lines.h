/* The example sketches' talk over the serial port: lines of text, with bytes in hex.
 * This folder is not part of the API. Copy what you need of it into your own sketch. */
#ifndef MK_SKETCHES_SERIAL_LINES_H
#define MK_SKETCHES_SERIAL_LINES_H

#include "../motekey/base.h"

#include <Arduino.h>
#include <avr/sleep.h>

/* Says why, and sleeps until the next reset. */
[[noreturn]] inline void stop(const __FlashStringHelper *reason) {
    Serial.print(F("stopped: "));
    Serial.println(reason);
    Serial.flush();
    noInterrupts();
    for (;;) {
        sleep_mode();
    }
}

inline void stop_on_error(mk_status status) {
    if (status != MK_OK) {
        Serial.print(F("status: "));
        Serial.println(status);
        stop(F("a call failed"));
    }
}

inline void print_hex(const __FlashStringHelper *label, const uint8_t *bytes, size_t length) {
    Serial.print(label);
    Serial.print(F(": "));
    for (size_t i = 0; i < length; i++) {
        Serial.print(bytes[i] >> 4, HEX);
        Serial.print(bytes[i] & 15, HEX);
    }
    Serial.println();
}

inline int next_character() {
    while (!Serial.available()) {
    }
    return Serial.read();
}

/* Reads a line that is not empty, and says whether it was this many bytes in hex. */
inline bool read_hex(uint8_t *bytes, size_t size) {
    int character = next_character();
    while (character == '\r' || character == '\n') {
        character = next_character();
    }
    size_t digits = 0;
    bool is_valid = true;
    for (; character != '\r' && character != '\n'; character = next_character()) {
        is_valid = is_valid && isxdigit(character) && digits < 2 * size;
        if (is_valid) {
            uint8_t digit = isdigit(character) ? character - '0' : tolower(character) - 'a' + 10;
            bytes[digits / 2] = digits % 2 ? bytes[digits / 2] | digit : digit << 4;
            digits++;
        }
    }
    return is_valid && digits == 2 * size;
}

/* Asks until it gets this many bytes. */
inline void ask_hex(const __FlashStringHelper *label, uint8_t *bytes, size_t size) {
    for (;;) {
        Serial.print(label);
        Serial.println('?');
        if (read_hex(bytes, size)) {
            return;
        }
        Serial.print(F("refused: not "));
        Serial.print(size);
        Serial.println(F(" bytes in hex"));
    }
}

#endif
