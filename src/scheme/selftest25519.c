/* The peer's key and the message are our own public key, so one known answer covers that too. The
 * answers are from pyca/cryptography. */
#include "../motekey/ed25519.h"
#include "../motekey/x25519.h"
#include "known_answers.h"

static const uint8_t known_secret[] MK_FLASH(known_secret) = {
    0x6a, 0x12, 0x70, 0x47, 0x5d, 0x02, 0xd6, 0xb1, 0xe5, 0xcf, 0x8b, 0xfd, 0x1f, 0x4a, 0xe7, 0x88,
    0xad, 0x99, 0xc4, 0x38, 0x7b, 0x5a, 0x19, 0xbc, 0x93, 0x2b, 0xe2, 0x18, 0x52, 0xd6, 0x06, 0x6e};

static const uint8_t known_signature[] MK_FLASH(known_signature) = {
    0x1f, 0xd1, 0xbf, 0x58, 0x07, 0x6a, 0xd0, 0x75, 0xd6, 0x88, 0xc4, 0x74, 0xfc, 0x4c, 0xb3, 0xa8,
    0x37, 0x40, 0x66, 0xe2, 0x42, 0x63, 0x0e, 0x7e, 0x80, 0x18, 0xfe, 0x14, 0xae, 0x15, 0x12, 0x21,
    0x7c, 0x05, 0x48, 0x7b, 0x2e, 0x6c, 0xf5, 0x6a, 0x67, 0x6c, 0xb4, 0x18, 0xb9, 0xfb, 0x59, 0x14,
    0x37, 0x2b, 0x1a, 0x2f, 0x76, 0xd8, 0x8f, 0xa7, 0x06, 0xbf, 0x0d, 0x45, 0x64, 0x93, 0xdc, 0x04};

mk_status mk_selftest_x25519(void) {
    uint8_t key[MK_X25519_PRIVATE_KEY_SIZE];
    uint8_t public_key[MK_X25519_PUBLIC_KEY_SIZE];
    uint8_t secret[MK_X25519_SECRET_SIZE];
    mk_selftest_key(key, sizeof key);
    bool is_sound =
        mk_x25519_public_key(public_key, sizeof public_key, key, sizeof key) == MK_OK &&
        mk_x25519(secret, sizeof secret, key, sizeof key, public_key, sizeof public_key) == MK_OK &&
        mk_selftest_matches(secret, known_secret, sizeof secret);
    return is_sound ? MK_OK : MK_ERR_SELFTEST;
}

mk_status mk_selftest_ed25519(void) {
    uint8_t seed[MK_ED25519_SEED_SIZE];
    mk_ed25519_key key;
    uint8_t public_key[MK_ED25519_PUBLIC_KEY_SIZE];
    uint8_t signature[MK_ED25519_SIGNATURE_SIZE];
    mk_selftest_key(seed, sizeof seed);
    bool is_sound =
        mk_ed25519_key_from_seed(&key, seed, sizeof seed) == MK_OK &&
        mk_ed25519_public_key(public_key, sizeof public_key, &key) == MK_OK &&
        mk_ed25519_sign(signature, sizeof signature, &key, public_key, sizeof public_key) ==
            MK_OK &&
        mk_selftest_matches(signature, known_signature, sizeof signature) &&
        mk_ed25519_verify(public_key, sizeof public_key, signature, sizeof signature, public_key,
                          sizeof public_key) == MK_OK &&
        mk_ed25519_verify(public_key, sizeof public_key, signature, sizeof signature, public_key,
                          sizeof public_key - 1) == MK_ERR_SIGNATURE_MISMATCH;
    return is_sound ? MK_OK : MK_ERR_SELFTEST;
}
