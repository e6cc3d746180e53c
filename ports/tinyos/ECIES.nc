#include "ECIES.h"

/**
 * TinyECC's ECIES, which is malleable: see docs/tinyecc.md. Both directions take the output and its
 * size first, and return its length. On failure they zero it and return -1. The two buffers must not
 * overlap.
 */
interface ECIES {
    /** Does nothing. */
    command void init();

    /** Needs M_len + ECIES_OVERHEAD bytes. Fails until MoteKeySeedC has a seed. */
    command int encrypt(uint8_t *C, int C_len, uint8_t *M, int M_len, Point *their_public);

    command int decrypt(uint8_t *M, int M_len, uint8_t *C, int C_len, NN_DIGIT *d);
}
