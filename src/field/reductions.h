/* The looped reductions, for an assembled field. Each takes a product of two elements, overwrites
 * it, and uses the result as scratch meanwhile. What one needs beyond the prime lies just before
 * the prime in flash. */
#ifndef MK_FIELD_REDUCTIONS_H
#define MK_FIELD_REDUCTIONS_H

#include "field.h"

/* R is 2 to the power of the limbs' bits. `skipped_limbs` is 0, or for a curve's own reduction
 * those of the prime's lowest words that are all ones. */
mk_reduce mk_reduce_montgomery;

/* Its core, for any number of rows: adds the multiple of the prime that makes the lowest `rows`
 * limbs drop out, which are then undefined. Returns the carry out of the limbs above them. */
mk_limb mk_clear_low_limbs(mk_limb *wide, mk_count rows, const mk_field *field, mk_limb *scratch);

/* R = 1, for any prime whose top word is not 0. Needs 2^(2 bits of the limbs) / prime, which has
 * one word more than the prime. */
mk_reduce mk_reduce_barrett;

/* R = 1, for a prime 2^bits - delta with delta (delta + 2) below it. Needs delta, in `delta_limbs`.
 * The first is for bits that fill their last word, and the second for any. */
mk_reduce mk_reduce_by_folding, mk_reduce_by_shifting;

#endif
