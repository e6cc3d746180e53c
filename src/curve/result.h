/* How a job ends: its result, which is the plain integers in slots X and Y, goes to the caller. */
#ifndef MK_CURVE_RESULT_H
#define MK_CURVE_RESULT_H

#include "job.h"

/* The parts to write. */
typedef mk_count mk_layout;
enum {
    MK_WRITE_NOTHING = 0,
    MK_WRITE_Y = 1,
    MK_WRITE_PREFIX = MK_ERR_ARGUMENT, /* SEC 1, section 2.3.3; alone, it is an unknown format */
    MK_WRITE_X = 4,
    MK_WRITE_SCALARS = 8 /* X and Y are those of the field modulo n */
};

static inline mk_layout mk_point_layout(mk_point_format format) {
    return format == MK_UNCOMPRESSED ? MK_WRITE_PREFIX | MK_WRITE_X | MK_WRITE_Y
           : format == MK_COMPRESSED ? MK_WRITE_PREFIX | MK_WRITE_X
                                     : MK_WRITE_PREFIX;
}

/* Its low bit is 1 if a compressed point gives the parity of y, and 0 if the opposite. For a prime
 * this member is always odd. A binary field has no other use for it, and sets it for each result.
 */
#define MK_KEEPS_PARITY(field) ((field)->negated_inverse)

mk_status mk_job_write(uint8_t *output, size_t size, mk_layout layout, const mk_job *job);

/* A finish call, for a job of this kind. */
mk_status mk_job_finish(uint8_t *output, size_t size, mk_layout layout, mk_workspace *work,
                        mk_task_kind kind);

/* A blocking call: start, steps and finish, in a workspace on the stack. */
mk_status mk_job_perform(uint8_t *output, size_t size, mk_layout layout, const mk_request *request);

#endif
