#include "ECC.h"

interface ECDH {
    /** Does nothing. */
    command void init();

    /** Fills K and returns 1. If either key is invalid, it zeroes K and returns 0. */
    command int key_agree(uint8_t *K, NN_UINT keydatalen, Point *their_public, NN_DIGIT *our_private);
}
