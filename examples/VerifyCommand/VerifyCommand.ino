// Switches the LED on a command that the station signed. Run the Provision sketch first.
//
// A command is a 4-byte big-endian number, 1 for on or 0 for off, and a 64-byte signature (ECDSA on
// P-256 with SHA-256). The station signs this board's public key followed by those five bytes, so
// a command is good for one board only. Its number must be higher than the last, so it is good
// only once, even after a reset.
#include <motekey.h>
#include <sketches/provisioned.h>

struct Command {
    uint8_t number[4];
    uint8_t is_on;
    uint8_t signature[MK_SECP256R1_SIGNATURE_SIZE];
};

bool is_from_station(const Command &command) {
    uint8_t key[MK_SECP256R1_PUBLIC_KEY_SIZE];
    uint8_t digest[MK_SHA256_SIZE];
    {
        mk_sha256_context hash;
        mk_sha256_start(&hash);
        load(key, STORED(public_key), sizeof key);
        mk_sha256_update(&hash, key, sizeof key);
        mk_sha256_update(&hash, command.number, sizeof command.number);
        mk_sha256_update(&hash, &command.is_on, sizeof command.is_on);
        mk_sha256_finish(digest, &hash);
    }
    load(key, STORED(station_key), sizeof key);
    return mk_ecdsa_verify_digest(&mk_secp256r1, key, sizeof key, command.signature,
                                  sizeof command.signature, digest, sizeof digest) == MK_OK;
}

void setup() {
    Serial.begin(115200);
    stop_unless_provisioned();
    pinMode(LED_BUILTIN, OUTPUT);
}

void loop() {
    Command command;
    ask_hex(F("command"), reinterpret_cast<uint8_t *>(&command), sizeof command);
    uint32_t number = 0;
    for (uint8_t byte : command.number) {
        number = number << 8 | byte;
    }

    // The number is recorded after the signature is checked, and before the command is obeyed.
    if (!is_from_station(command)) {
        Serial.println(F("refused: not signed by the station"));
    } else if (!advance_counter(number)) {
        Serial.println(F("refused: a replay"));
    } else {
        digitalWrite(LED_BUILTIN, command.is_on ? HIGH : LOW);
        Serial.println(command.is_on ? F("led: on") : F("led: off"));
    }
}
