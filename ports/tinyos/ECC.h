/* TinyECC's points. */
#ifndef MK_TINYOS_ECC_H
#define MK_TINYOS_ECC_H

#include "NN.h"

typedef struct Point {
    NN_DIGIT x[NUMWORDS];
    NN_DIGIT y[NUMWORDS];
} Point;

#endif
