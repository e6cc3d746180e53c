// Signs a sensor reading with ECDSA on P-256 and SHA-256. Run the Provision sketch first.
//
// The station sends a fresh 16-byte challenge. The message is that challenge and then the value of
// A0 in two big-endian bytes, so an old reading cannot pass for a new one.
#include <motekey.h>
#include <sketches/provisioned.h>

const size_t CHALLENGE_SIZE = 16;

mk_drbg drbg;
const mk_rng rng = {mk_drbg_fill, &drbg};

void setup() {
    Serial.begin(115200);
    stop_unless_provisioned();
    start_random(&drbg);
}

void loop() {
    uint8_t message[CHALLENGE_SIZE + 2];
    ask_hex(F("challenge"), message, CHALLENGE_SIZE);
    int reading = analogRead(A0);
    message[CHALLENGE_SIZE] = highByte(reading);
    message[CHALLENGE_SIZE + 1] = lowByte(reading);

    uint8_t private_key[MK_SECP256R1_PRIVATE_KEY_SIZE];
    uint8_t signature[MK_SECP256R1_SIGNATURE_SIZE];
    load(private_key, STORED(private_key), sizeof private_key);
    // With NULL for &rng the signature is as safe, and the same each time for the same message.
    mk_status status =
        mk_ecdsa_sign_message(signature, sizeof signature, &mk_secp256r1_generator, &mk_sha256,
                              private_key, sizeof private_key, message, sizeof message, &rng);
    mk_wipe(private_key, sizeof private_key);
    stop_on_error(status);

    print_hex(F("message"), message, sizeof message);
    print_hex(F("signature"), signature, sizeof signature);
}
