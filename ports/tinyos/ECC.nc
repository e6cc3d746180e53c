#include "ECC.h"

/** Key pairs: this much of TinyECC's interface. A result is all zeros on failure. */
interface ECC {
    /** Does nothing. */
    command void init();

    /** Fails until MoteKeySeedC has a seed. */
    command void gen_private_key(NN_DIGIT *private_key);

    command void gen_public_key(Point *public_key, NN_DIGIT *private_key);
}
