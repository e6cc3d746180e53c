#include "ECC.h"

/**
 * ECDSA's commands, run as short tasks. One that returns SUCCESS signals its event later, and needs
 * the message and its outputs until then. EBUSY means that a split-phase operation is running.
 */
interface SplitECDSA {
    command error_t sign(const uint8_t *msg, uint8_t len, NN_DIGIT *r, NN_DIGIT *s, const NN_DIGIT *d);
    event void signDone(error_t error);

    command error_t verify(const uint8_t *msg, uint8_t len, const NN_DIGIT *r, const NN_DIGIT *s,
                           const Point *Q);
    /** SUCCESS, and nothing else, means that the signature is valid. */
    event void verifyDone(error_t error);
}
