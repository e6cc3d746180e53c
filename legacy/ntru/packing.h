/* Values of up to 11 bits, packed from the lowest bit of the first byte. Spare bits are zero. */
#ifndef MK_NTRU_PACKING_H
#define MK_NTRU_PACKING_H

#include "motekey/base.h"

#include <stdbool.h>

#define MK_NTRU_PACKED_SIZE(count, bits) (((size_t)(count) * (bits) + 7) / 8)

/* A private key is this byte and then packed places: the exponents of its nonzero terms. */
enum { MK_NTRU_KEY_VERSION = 1, MK_NTRU_PLACE_BITS = 9 };

/* Takes the low bits of each value. */
void mk_ntru_pack(uint8_t *bytes, const uint16_t *values, size_t count, uint_fast8_t bits);
void mk_ntru_unpack(uint16_t *values, const uint8_t *bytes, size_t count, uint_fast8_t bits);

bool mk_ntru_spare_bits_are_zero(const uint8_t *bytes, size_t count, uint_fast8_t bits);

/* From an array of 2-bit values. */
uint8_t mk_ntru_trit_at(const uint8_t *bytes, size_t index);

/* Checks the version, and that each place is below n. The key's length is the caller's to check. */
mk_status mk_ntru_read_places(uint16_t *places, size_t count, const uint8_t *private_key,
                              uint16_t n);

#endif
