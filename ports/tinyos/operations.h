/* Each operation's start and finish, on TinyECC's types. The blocking components and the
 * split-phase ones differ only in who takes the steps between them. */
#ifndef MK_TINYOS_OPERATIONS_H
#define MK_TINYOS_OPERATIONS_H

#include "digits.h"

typedef mk_workspace mk_tinyos_work[MK_TINYOS_SIZE(WORKSPACE)];

/* The blocking commands' loop. The finish call gives the status, even that of a failed start. */
static inline void mk_tinyos_run(mk_tinyos_work work, mk_status started) {
    while (started == MK_OK && mk_step(work) == MK_PENDING) {
    }
}

static inline mk_status mk_tinyos_sign_start(mk_tinyos_work work, const uint8_t *message,
                                             uint8_t length, const NN_DIGIT *d) {
    mk_scalar_bytes key;
    mk_status status;
    mk_digits_to_bytes(key, sizeof key, d);
    status = mk_ecdsa_sign_message_start(work, sizeof(mk_tinyos_work), MK_TINYOS_GENERATOR,
                                         &mk_sha1, key, sizeof key, message, length, NULL);
    mk_wipe(key, sizeof key);
    return status;
}

static inline mk_status mk_tinyos_sign_finish(NN_DIGIT *r, NN_DIGIT *s, mk_tinyos_work work) {
    mk_signature_bytes signature;
    mk_status status = mk_ecdsa_sign_finish(signature, sizeof signature, work);
    mk_signature_from_bytes(r, s, signature);
    return status;
}

static inline mk_status mk_tinyos_verify_start(mk_tinyos_work work, const uint8_t *message,
                                               uint8_t length, const NN_DIGIT *r, const NN_DIGIT *s,
                                               const Point *their_public) {
    mk_point_bytes point;
    mk_signature_bytes signature;
    mk_point_to_bytes(point, their_public);
    mk_signature_to_bytes(signature, r, s);
    return mk_ecdsa_verify_message_start(work, sizeof(mk_tinyos_work), MK_TINYOS_CURVE, &mk_sha1,
                                         point, sizeof point, signature, sizeof signature, message,
                                         length);
}

static inline mk_status mk_tinyos_agree_start(mk_tinyos_work work, uint8_t *agreed, NN_UINT size,
                                              const Point *their_public, const NN_DIGIT *d) {
    mk_scalar_bytes key;
    mk_point_bytes point;
    mk_status status;
    mk_digits_to_bytes(key, sizeof key, d);
    mk_point_to_bytes(point, their_public);
    status = mk_tinyecc_ecdh_start(work, sizeof(mk_tinyos_work), agreed, size, MK_TINYOS_CURVE, key,
                                   sizeof key, point, sizeof point);
    mk_wipe(key, sizeof key);
    return status;
}

/* TinyECC's lengths are ints. A negative one becomes an empty output and a null input, which the
 * library refuses. */
#define MK_TINYOS_OUTPUT(bytes, size) (bytes), (size) < 0 ? 0 : (size_t)(size)
#define MK_TINYOS_INPUT(bytes, length)                                                             \
    (length) < 0 ? NULL : (bytes), (length) < 0 ? 1 : (size_t)(length)

static inline mk_status mk_tinyos_encrypt_start(mk_tinyos_work work, uint8_t *ciphertext, int size,
                                                const uint8_t *message, int length,
                                                const Point *their_public, const mk_rng *rng) {
    mk_point_bytes point;
    mk_point_to_bytes(point, their_public);
    return mk_tinyecc_encrypt_start(work, sizeof(mk_tinyos_work),
                                    MK_TINYOS_OUTPUT(ciphertext, size), MK_COMPRESSED,
                                    MK_TINYOS_GENERATOR, point, sizeof point,
                                    MK_TINYOS_INPUT(message, length), rng, MK_MAC_KEY_TINYECC);
}

static inline mk_status mk_tinyos_decrypt_start(mk_tinyos_work work, uint8_t *message, int size,
                                                const uint8_t *ciphertext, int length,
                                                const NN_DIGIT *d) {
    mk_scalar_bytes key;
    mk_status status;
    mk_digits_to_bytes(key, sizeof key, d);
    status = mk_tinyecc_decrypt_start(work, sizeof(mk_tinyos_work), MK_TINYOS_OUTPUT(message, size),
                                      MK_TINYOS_CURVE, key, sizeof key,
                                      MK_TINYOS_INPUT(ciphertext, length), MK_MAC_KEY_TINYECC);
    mk_wipe(key, sizeof key);
    return status;
}

/* The output's length, or -1. It finishes key agreement too. */
static inline int mk_tinyos_ecies_finish(mk_tinyos_work work) {
    size_t length;
    return mk_ecies_finish(&length, work) == MK_OK ? (int)length : -1;
}

#endif
