/* The two raw operations, in which Rabin's scheme spends its time. The plans reach them through
 * these names alone, so a co-processor can stand in for either. Each finds its operands in an
 * mk_big_job, may overwrite `wide` and the table, and follows mk_big_prepare for its modulus. */
#ifndef MK_RABIN_RAW_H
#define MK_RABIN_RAW_H

#include "bignum/modular.h"

/* value = value^2 mod n, for a value below n. */
#define MK_RABIN_SQUARE_STAGES mk_big_square, mk_big_divide

/* value = value^exponent mod a prime of the key, for a value below it. */
#define MK_RABIN_POWER_STAGES MK_BIG_TABLE_STAGES, MK_BIG_POWER_STAGES

#endif
