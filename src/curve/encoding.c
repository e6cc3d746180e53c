#include "encoding.h"

#include "../arch/disclosure.h"
#include "point.h"

mk_status mk_point_read(mk_job *job, const void *encoded, size_t length) {
    const mk_field *field = &job->curve.field;
    const uint8_t *next = encoded;
    if (length == 0 || length != mk_point_length(field, *next)) {
        return MK_ERR_POINT_ENCODING;
    }
    job->point_prefix = *next++;
    if (job->point_prefix == MK_INFINITY_PREFIX) {
        return MK_ERR_POINT_INFINITY;
    }
    /* Half the prefix is the number of coordinates. */
    for (mk_count slot = MK_PX; slot < job->point_prefix / 2U; slot++, next += field->size) {
        mk_limb *coordinate = mk_slot_decode(field, slot, next, field->size);
        if (!MK_DISCLOSED(mk_reduce_once(coordinate, field, 0))) { /* ElGamal's is a secret */
            return MK_ERR_POINT_RANGE;
        }
    }
    return MK_OK;
}

static bool is_compressed(const mk_job *job) { return job->point_prefix != MK_UNCOMPRESSED_PREFIX; }

/* Leaves x^3 + ax + b in X, and in Z what should be its root. */
mk_status mk_point_decompress(mk_task *task) {
    const mk_job *job = (mk_job *)task;
    const mk_field *field = &job->curve.field;
    if (task->progress == 0) {
        mk_field_run(field, mk_formula_import_operand);
    }
    return is_compressed(job) ? job->curve.square_root(field, &task->progress) : MK_OK;
}

mk_status mk_point_check(mk_task *task) {
    const mk_job *job = (mk_job *)task;
    const mk_field *field = &job->curve.field;
    if (task->progress == 0) {
        mk_field_run(field, mk_formula_check_root);
        if (!mk_slot_is_zero(field, MK_T1)) {
            return MK_ERR_POINT_NOT_ON_CURVE;
        }
        if (is_compressed(job) && (*mk_slot(field, MK_T0) ^ job->point_prefix) & 1U) {
            mk_field_run(field, mk_formula_negate_operand);
        }
    }
    return job->curve.check_subgroup ? job->curve.check_subgroup(task) : MK_OK;
}
