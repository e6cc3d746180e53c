/* Between TinyECC's numbers and the library's bytes. The time depends on no value. */
#ifndef MK_TINYOS_DIGITS_H
#define MK_TINYOS_DIGITS_H

#include "ECC.h"

enum {
    MK_FIELD_BYTES = MK_TINYOS_SIZE(SECRET_SIZE),
    MK_SCALAR_BYTES = MK_TINYOS_SIZE(PRIVATE_KEY_SIZE)
};

typedef uint8_t mk_scalar_bytes[MK_SCALAR_BYTES];
typedef uint8_t mk_point_bytes[1 + 2 * MK_FIELD_BYTES];
typedef uint8_t mk_signature_bytes[2 * MK_SCALAR_BYTES];

/* A number that does not fit becomes all ones, which is out of range for every use. */
static inline void mk_digits_to_bytes(uint8_t *bytes, uint8_t size, const NN_DIGIT *digits) {
    uint8_t excess = 0;
    uint8_t i;
    for (i = 0; i < NUMWORDS * NN_DIGIT_LEN; i++) {
        uint8_t byte = (uint8_t)(digits[i / NN_DIGIT_LEN] >> 8 * (i % NN_DIGIT_LEN));
        if (i < size) {
            bytes[size - 1 - i] = byte;
        } else {
            excess |= byte;
        }
    }
    for (i = 0; i < size; i++) {
        bytes[i] |= (uint8_t)((0U - excess) >> 8);
    }
}

static inline void mk_digits_from_bytes(NN_DIGIT *digits, const uint8_t *bytes, uint8_t size) {
    uint8_t i;
    mk_wipe(digits, NUMWORDS * sizeof *digits);
    for (i = 0; i < size; i++) {
        digits[i / NN_DIGIT_LEN] |= (NN_DIGIT)bytes[size - 1 - i] << 8 * (i % NN_DIGIT_LEN);
    }
}

static inline void mk_point_to_bytes(mk_point_bytes bytes, const Point *point) {
    bytes[0] = 4; /* SEC 1, section 2.3.3 */
    mk_digits_to_bytes(bytes + 1, MK_FIELD_BYTES, point->x);
    mk_digits_to_bytes(bytes + 1 + MK_FIELD_BYTES, MK_FIELD_BYTES, point->y);
}

static inline void mk_point_from_bytes(Point *point, const mk_point_bytes bytes) {
    mk_digits_from_bytes(point->x, bytes + 1, MK_FIELD_BYTES);
    mk_digits_from_bytes(point->y, bytes + 1 + MK_FIELD_BYTES, MK_FIELD_BYTES);
}

static inline void mk_signature_to_bytes(mk_signature_bytes bytes, const NN_DIGIT *r,
                                         const NN_DIGIT *s) {
    mk_digits_to_bytes(bytes, MK_SCALAR_BYTES, r);
    mk_digits_to_bytes(bytes + MK_SCALAR_BYTES, MK_SCALAR_BYTES, s);
}

static inline void mk_signature_from_bytes(NN_DIGIT *r, NN_DIGIT *s,
                                           const mk_signature_bytes bytes) {
    mk_digits_from_bytes(r, bytes, MK_SCALAR_BYTES);
    mk_digits_from_bytes(s, bytes + MK_SCALAR_BYTES, MK_SCALAR_BYTES);
}

#endif
