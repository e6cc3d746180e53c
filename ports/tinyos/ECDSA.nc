#include "ECC.h"

/** ECDSA with SHA-1. Its nonces follow RFC 6979, so it needs no seed. */
interface ECDSA {
    /** Does nothing: verify always uses its own Q. */
    command void init(Point *key);

    /** With a private key that is out of range, r and s are 0. */
    command void sign(uint8_t *msg, uint8_t len, NN_DIGIT *r, NN_DIGIT *s, NN_DIGIT *d);

    /** 1 if the signature is valid, and otherwise 0. */
    command uint8_t verify(uint8_t *msg, uint8_t len, NN_DIGIT *r, NN_DIGIT *s, Point *Q);
}
