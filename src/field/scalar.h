/* Scalars: plain integers in the slots of the field modulo a group's order n. */
#ifndef MK_FIELD_SCALAR_H
#define MK_FIELD_SCALAR_H

#include "field.h"

/* Reads the leftmost bits of a string, as many as n has (bits2int in RFC 6979), modulo n. Returns
 * 1 if they were from 1 to n - 1, and else 0. */
mk_limb mk_scalar_from_bits(const mk_field *order, mk_count slot, const uint8_t *bytes,
                            size_t length);

/* Reads as many big-endian bytes as n has, and gives the same answer. */
mk_limb mk_scalar_decode(const mk_field *order, mk_count slot, const uint8_t *bytes);

#endif
