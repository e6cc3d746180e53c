#include "operations.h"

/**
 * TinyECC's interfaces. A command keeps its workspace on the stack, and is not inlined, so that a
 * caller of several does not hold all their workspaces at once.
 */
module MoteKeyBlockingP {
    provides interface ECC;
    provides interface ECDSA;
    provides interface ECDH;
    provides interface ECIES;
    uses interface MoteKeyRandom;
}
implementation {
    /* Where a command returns nothing, its zeroed result is the sign of failure. */
    void discard(mk_status status) {}

    command void ECC.init() {}
    command void ECDSA.init(Point *key) {}
    command void ECDH.init() {}
    command void ECIES.init() {}

    /* The library makes only whole pairs. */
    command void ECC.gen_private_key(NN_DIGIT *private_key) __attribute__((noinline)) {
        mk_scalar_bytes key;
        mk_point_bytes unused;
        mk_rng rng = call MoteKeyRandom.source();
        discard(mk_keygen(key, sizeof key, unused, sizeof unused, MK_UNCOMPRESSED,
                          MK_TINYOS_GENERATOR, &rng));
        mk_digits_from_bytes(private_key, key, sizeof key);
        mk_wipe(key, sizeof key);
    }

    command void ECC.gen_public_key(Point *public_key, NN_DIGIT *private_key)
        __attribute__((noinline)) {
        mk_scalar_bytes key;
        mk_point_bytes point;
        mk_digits_to_bytes(key, sizeof key, private_key);
        discard(mk_public_key(point, sizeof point, MK_UNCOMPRESSED, MK_TINYOS_GENERATOR,
                              key, sizeof key));
        mk_wipe(key, sizeof key);
        mk_point_from_bytes(public_key, point);
    }

    command void ECDSA.sign(uint8_t *msg, uint8_t len, NN_DIGIT *r, NN_DIGIT *s, NN_DIGIT *d)
        __attribute__((noinline)) {
        mk_tinyos_work work;
        mk_tinyos_run(work, mk_tinyos_sign_start(work, msg, len, d));
        discard(mk_tinyos_sign_finish(r, s, work));
    }

    command uint8_t ECDSA.verify(uint8_t *msg, uint8_t len, NN_DIGIT *r, NN_DIGIT *s, Point *Q)
        __attribute__((noinline)) {
        mk_tinyos_work work;
        mk_tinyos_run(work, mk_tinyos_verify_start(work, msg, len, r, s, Q));
        return mk_ecdsa_verify_finish(work) == MK_OK;
    }

    command int ECDH.key_agree(uint8_t *K, NN_UINT keydatalen, Point *their_public,
                               NN_DIGIT *our_private) __attribute__((noinline)) {
        mk_tinyos_work work;
        mk_tinyos_run(work, mk_tinyos_agree_start(work, K, keydatalen, their_public, our_private));
        return mk_tinyos_ecies_finish(work) >= 0;
    }

    command int ECIES.encrypt(uint8_t *C, int C_len, uint8_t *M, int M_len, Point *their_public)
        __attribute__((noinline)) {
        mk_tinyos_work work;
        mk_rng rng = call MoteKeyRandom.source();
        mk_tinyos_run(work, mk_tinyos_encrypt_start(work, C, C_len, M, M_len, their_public, &rng));
        return mk_tinyos_ecies_finish(work);
    }

    command int ECIES.decrypt(uint8_t *M, int M_len, uint8_t *C, int C_len, NN_DIGIT *d)
        __attribute__((noinline)) {
        mk_tinyos_work work;
        mk_tinyos_run(work, mk_tinyos_decrypt_start(work, M, M_len, C, C_len, d));
        return mk_tinyos_ecies_finish(work);
    }
}
