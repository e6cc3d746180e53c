// Verifies P-256 signatures through micro-ecc's API. For less flash, define MK_PROFILE as
// MK_PROFILE_SMALL above the first #include.
#include <uECC.h>

#include <sketches/serial_lines.h>

void setup() { Serial.begin(115200); }

void loop() {
    uECC_Curve curve = uECC_secp256r1();
    uint8_t public_key[64];
    uint8_t digest[32];
    uint8_t signature[64];
    ask_hex(F("public key"), public_key, sizeof public_key);
    ask_hex(F("digest"), digest, sizeof digest);
    ask_hex(F("signature"), signature, sizeof signature);
    bool is_valid = uECC_verify(public_key, digest, sizeof digest, signature, curve);
    Serial.println(is_valid ? F("valid") : F("invalid"));
}
