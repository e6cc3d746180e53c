/* The methods of p101's objects, after src/curve/choices.h. */
#ifndef MK_P101_CHOICES_H
#define MK_P101_CHOICES_H

#ifndef MK_ALLOW_LEGACY
#define MK_ALLOW_LEGACY
#endif

#include "curve/choices.h"
#include "motekey/p101.h"

/* Arithmetic modulo 2^101 + 1, which lies just before p in flash. The reduction serves that `run`
 * alone. */
mk_run mk_p101_scaled_run;
mk_reduce mk_p101_scaled_reduce;

/* The same in assembly, where the core has it and the switches ask for fused fields. */
mk_run mk_p101_unrolled_run;
#if defined(MK_CORE_AVR) && MK_UNROLLED_REDUCTION && MK_MULTIPLY == MK_MULTIPLY_KARATSUBA &&       \
    MK_SQUARE == MK_SQUARE_KARATSUBA
#define MK_SCALED_METHODS .run = mk_p101_unrolled_run
#else
#define MK_SCALED_METHODS                                                                          \
    .run = MK_CURVE_REDUCTION ? mk_p101_scaled_run : mk_assembled_run,                             \
    .products = {MK_CHOSEN_PRODUCT(128), MK_CHOSEN_SQUARE(128)},                                   \
    .reduce = MK_CURVE_REDUCTION ? mk_p101_scaled_reduce : MK_GENERAL_REDUCTION
#endif

#endif
