/* Stages of arithmetic modulo an odd number whose top bit is set. Every operand may be a secret,
 * the modulus too. R is 2 to the modulus's length in bits. */
#ifndef MK_BIGNUM_MODULAR_H
#define MK_BIGNUM_MODULAR_H

#include "numbers.h"
#include "task/task.h"

enum { MK_BIG_TABLE_ENTRIES = 3 };

/* The start of a workspace, whose owner points the numbers at the rest of it. */
typedef struct {
    mk_task task;
    mk_count digits;  /* of the modulus, the value and each entry of the table; at least 2 */
    mk_limb *modulus; /* no stage changes it */
    mk_limb *value;
    mk_limb *wide; /* twice as long */
    mk_limb *table;
    const mk_limb *exponent;
    uint16_t exponent_bits; /* even, and at least 4 */
    uint16_t bits_left;
    mk_limb reciprocal[2 * MK_DIGIT_LIMBS];  /* for division */
    mk_limb negated_inverse[MK_DIGIT_LIMBS]; /* for Montgomery's reduction */
} mk_big_job;

static inline mk_limb *mk_big_upper_half(const mk_big_job *job) {
    return job->wide + job->digits * MK_DIGIT_LIMBS;
}

/* Sets wide up so that mk_big_multiply gives value * factor. */
void mk_big_set_factor(const mk_big_job *job, const mk_limb *factor);

/* wide = its lower half + value * its upper half. */
mk_status mk_big_multiply(mk_task *task);

/* wide = value^2. */
mk_status mk_big_square(mk_task *task);

/* Finds the reciprocal of a new modulus, which every stage below needs. */
mk_status mk_big_prepare(mk_task *task);

/* value = wide mod modulus, for a wide below modulus * R. */
mk_status mk_big_divide(mk_task *task);

/* These fill the table from a value below the modulus. */
#define MK_BIG_TABLE_STAGES mk_big_shift_up, mk_big_divide, mk_big_tabulate
mk_status mk_big_shift_up(mk_task *task);
mk_status mk_big_tabulate(mk_task *task);

/* value = (the table's base)^exponent mod modulus. The table is kept. */
#define MK_BIG_POWER_STAGES mk_big_power, mk_big_leave_montgomery
mk_status mk_big_power(mk_task *task);
mk_status mk_big_leave_montgomery(mk_task *task);

/* value = 2^exponent mod modulus, with neither a table nor a reciprocal. */
#define MK_BIG_POWER_OF_TWO_STAGES mk_big_power_of_two, mk_big_leave_montgomery
mk_status mk_big_power_of_two(mk_task *task);

#endif
