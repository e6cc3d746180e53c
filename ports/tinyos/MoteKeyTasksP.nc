#include "operations.h"

/** One operation at a time, a step in each task. Its event goes to the client that asked. */
module MoteKeyTasksP {
    provides interface SplitECDSA[uint8_t id];
    provides interface SplitECDH[uint8_t id];
    provides interface SplitECIES[uint8_t id];
    uses interface MoteKeyRandom;
}
implementation {
    enum { IDLE, SIGNING, VERIFYING, AGREEING, ENCRYPTING, DECRYPTING };

    mk_tinyos_work work;
    uint8_t operation = IDLE;
    uint8_t client;
    NN_DIGIT *signature_r;
    NN_DIGIT *signature_s;

    error_t outcome(bool is_good) { return is_good ? SUCCESS : FAIL; }

    /* It is idle before the event, whose handler may start the next operation. */
    void finish() {
        uint8_t finished = operation;
        operation = IDLE;
        if (finished == SIGNING) {
            mk_status status = mk_tinyos_sign_finish(signature_r, signature_s, work);
            signal SplitECDSA.signDone[client](outcome(status == MK_OK));
        } else if (finished == VERIFYING) {
            signal SplitECDSA.verifyDone[client](outcome(mk_ecdsa_verify_finish(work) == MK_OK));
        } else {
            int result = mk_tinyos_ecies_finish(work);
            error_t error = outcome(result >= 0);
            int length = result >= 0 ? result : 0;
            if (finished == AGREEING) {
                signal SplitECDH.keyAgreeDone[client](error);
            } else if (finished == ENCRYPTING) {
                signal SplitECIES.encryptDone[client](error, length);
            } else {
                signal SplitECIES.decryptDone[client](error, length);
            }
        }
    }

    task void step() {
        if (mk_step(work) == MK_PENDING) {
            post step();
        } else {
            finish();
        }
    }

    /* The first step repeats a start's failure, so that all bad input is reported by the event. */
    error_t run(uint8_t next, uint8_t id, mk_status started) {
        operation = next;
        client = id;
        post step();
        return SUCCESS;
    }

    command error_t SplitECDSA.sign[uint8_t id](const uint8_t *msg, uint8_t len, NN_DIGIT *r,
                                                NN_DIGIT *s, const NN_DIGIT *d) {
        if (operation != IDLE) {
            return EBUSY;
        }
        signature_r = r;
        signature_s = s;
        return run(SIGNING, id, mk_tinyos_sign_start(work, msg, len, d));
    }

    command error_t SplitECDSA.verify[uint8_t id](const uint8_t *msg, uint8_t len, const NN_DIGIT *r,
                                                  const NN_DIGIT *s, const Point *Q) {
        if (operation != IDLE) {
            return EBUSY;
        }
        return run(VERIFYING, id, mk_tinyos_verify_start(work, msg, len, r, s, Q));
    }

    command error_t SplitECDH.keyAgree[uint8_t id](uint8_t *K, NN_UINT keydatalen,
                                                   const Point *their_public,
                                                   const NN_DIGIT *our_private) {
        if (operation != IDLE) {
            return EBUSY;
        }
        return run(AGREEING, id,
                   mk_tinyos_agree_start(work, K, keydatalen, their_public, our_private));
    }

    command error_t SplitECIES.encrypt[uint8_t id](uint8_t *C, int C_len, const uint8_t *M, int M_len,
                                                   const Point *their_public) {
        mk_rng rng = call MoteKeyRandom.source();
        if (operation != IDLE) {
            return EBUSY;
        }
        return run(ENCRYPTING, id,
                   mk_tinyos_encrypt_start(work, C, C_len, M, M_len, their_public, &rng));
    }

    command error_t SplitECIES.decrypt[uint8_t id](uint8_t *M, int M_len, const uint8_t *C, int C_len,
                                                   const NN_DIGIT *d) {
        if (operation != IDLE) {
            return EBUSY;
        }
        return run(DECRYPTING, id, mk_tinyos_decrypt_start(work, M, M_len, C, C_len, d));
    }

    default event void SplitECDSA.signDone[uint8_t id](error_t error) {}
    default event void SplitECDSA.verifyDone[uint8_t id](error_t error) {}
    default event void SplitECDH.keyAgreeDone[uint8_t id](error_t error) {}
    default event void SplitECIES.encryptDone[uint8_t id](error_t error, int length) {}
    default event void SplitECIES.decryptDone[uint8_t id](error_t error, int length) {}
}
