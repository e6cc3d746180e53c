/* One step of Z = a square root of X, if it has one. X and the operand's slots are kept. */
#ifndef MK_FIELD_SQUARE_ROOT_H
#define MK_FIELD_SQUARE_ROOT_H

#include "inversion.h"

/* For p = 3 mod 4. The first is the smaller and the second the faster. */
mk_field_step mk_root_by_power, mk_root_by_runs;

/* For p = 1 mod 4, and an X that is not 0. */
mk_field_step mk_root_by_lucas_vartime;

#endif
