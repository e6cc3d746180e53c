#include "NN.h"

interface MoteKeySeed {
    /**
     * Seeds the generator behind private keys and encryption, with at least 32 secret bytes. The same
     * seed gives the same keys, so replace a stored one at every boot. A shorter one gives EINVAL.
     */
    command error_t set(const uint8_t *seed, uint8_t length);
}
