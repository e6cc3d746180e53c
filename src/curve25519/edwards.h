/* Points of the Edwards curve, and their encoding (RFC 8032, sections 5.1.2 and 5.1.3). */
#ifndef MK_CURVE25519_EDWARDS_H
#define MK_CURVE25519_EDWARDS_H

#include "job25519.h"

/* For an operand whose TWO is 1, and so is not in its slot. */
void mk_edwards_negate_operand_if(const mk_field *field, mk_limb mask);

/* From the frozen X and Y. */
void mk_edwards_write(uint8_t *encoded, const mk_field *field);

/* Decoding is these three in turn, and gives the accumulator. The first refuses every encoding that
 * is not canonical, and uses only the slots before SUM. */
mk_status mk_edwards_read_vartime(const mk_field *field, const uint8_t *encoded);
mk_status mk_edwards_root_step(mk_task *task);
mk_status mk_edwards_choose_x_vartime(const mk_field *field, bool is_odd);

#endif
