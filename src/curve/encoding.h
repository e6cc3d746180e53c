/* Reading points from the wire (SEC 1, section 2.3.4), and their validation (section 3.2.2). */
#ifndef MK_CURVE_ENCODING_H
#define MK_CURVE_ENCODING_H

#include "job.h"

enum {
    MK_INFINITY_PREFIX = 0,
    MK_EVEN_Y_PREFIX = 2,
    MK_ODD_Y_PREFIX = 3,
    MK_UNCOMPRESSED_PREFIX = 4
};

/* The length of the point that starts with this byte, or 0 if no point does. */
static inline size_t mk_point_length(const mk_field *field, uint8_t prefix) {
    if (prefix < MK_EVEN_Y_PREFIX || prefix > MK_UNCOMPRESSED_PREFIX) {
        return prefix == MK_INFINITY_PREFIX;
    }
    return 1 + (size_t)field->size * (prefix / 2U);
}

/* A taker: reads a point into PX and PY, and checks all that needs no arithmetic. */
mk_status mk_point_read(mk_job *job, const void *encoded, size_t length);

/* Stages that decompress that point if need be, check it, and leave it as the operand. */
#define MK_POINT_CHECK_STAGES mk_point_decompress, mk_point_check
mk_status mk_point_decompress(mk_task *task);
mk_status mk_point_check(mk_task *task);

/* For a curve with a cofactor: is n times the operand infinity? */
mk_status mk_point_check_subgroup_vartime(mk_task *task);

#endif
