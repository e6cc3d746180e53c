#include "NN.h"

/** For the other components. */
interface MoteKeyRandom {
    command mk_rng source();
}
