// Agrees on a new session key with the station, by ECDH on P-256. Run the Provision sketch first.
//
// The board makes a key pair for this session and prints its public half. Only the holder of the
// station's private key can then derive the session key. The station does not learn who is calling;
// for that, sign its challenge as SignReading does. The session key is never printed: a tag made
// with it lets the station check its own.
#include <motekey.h>
#include <sketches/provisioned.h>

uint8_t session_key[32];

void make_key_pair(uint8_t *private_key, uint8_t *public_key) {
    mk_drbg drbg;
    mk_rng rng = {mk_drbg_fill, &drbg};
    start_random(&drbg);
    stop_on_error(mk_keygen(private_key, MK_SECP256R1_PRIVATE_KEY_SIZE, public_key,
                            MK_SECP256R1_PUBLIC_KEY_SIZE, MK_UNCOMPRESSED, &mk_secp256r1_generator,
                            &rng));
    mk_wipe(&drbg, sizeof drbg);
}

void agree() {
    uint8_t our_private[MK_SECP256R1_PRIVATE_KEY_SIZE];
    uint8_t our_public[MK_SECP256R1_PUBLIC_KEY_SIZE];
    make_key_pair(our_private, our_public);
    print_hex(F("public key"), our_public, sizeof our_public);

    uint8_t their_public[MK_SECP256R1_PUBLIC_KEY_SIZE];
    uint8_t raw_secret[MK_SECP256R1_SECRET_SIZE];
    load(their_public, STORED(station_key), sizeof their_public);
    stop_on_error(mk_ecdh(raw_secret, sizeof raw_secret, &mk_secp256r1, our_private,
                          sizeof our_private, their_public, sizeof their_public));
    stop_on_error(mk_x963_kdf(session_key, sizeof session_key, &mk_sha256, raw_secret,
                              sizeof raw_secret, our_public, sizeof our_public));
    mk_wipe(our_private, sizeof our_private);
    mk_wipe(raw_secret, sizeof raw_secret);
}

void setup() {
    Serial.begin(115200);
    stop_unless_provisioned();
    agree();

    const uint8_t greeting[] = {'h', 'e', 'l', 'l', 'o'};
    uint8_t tag[MK_SHA256_SIZE];
    stop_on_error(mk_hmac(tag, sizeof tag, &mk_sha256, session_key, sizeof session_key, greeting,
                          sizeof greeting));
    print_hex(F("tag"), tag, sizeof tag);
    stop(F("reset the board for another session"));
}

void loop() {}
