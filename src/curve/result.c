#include "result.h"

#include "encoding.h"

mk_status mk_job_write(uint8_t *output, size_t size, mk_layout layout, const mk_job *job) {
    const mk_field *field = layout & MK_WRITE_SCALARS ? &job->curve.order : &job->curve.field;
    mk_count has_y = layout & MK_WRITE_Y;
    mk_count has_prefix = layout / MK_WRITE_PREFIX & 1U;
    if (!(layout & MK_WRITE_X)) {
        return (mk_status)layout; /* MK_OK or MK_ERR_ARGUMENT */
    }
    mk_status status = mk_check_output(output, size, has_prefix + ((size_t)field->size << has_y));
    if (status != MK_OK) {
        return status;
    }
    uint8_t *x = output + has_prefix;
    uint8_t prefix = MK_UNCOMPRESSED_PREFIX;
    if (has_y) {
        mk_slot_encode(x + field->size, field, MK_Y);
    } else {
        prefix =
            (uint8_t)(MK_ODD_Y_PREFIX ^ ((*mk_slot(field, MK_Y) ^ MK_KEEPS_PARITY(field)) & 1U));
    }
    *output = prefix;
    mk_slot_encode(x, field, MK_X);
    return MK_OK;
}

mk_status mk_job_finish(uint8_t *output, size_t size, mk_layout layout, mk_workspace *work,
                        mk_task_kind kind) {
    mk_status status = mk_task_result(work, kind);
    if (status == MK_OK) {
        status = mk_job_write(output, size, layout, (mk_job *)work);
    }
    return mk_task_close(work, status, output, size);
}

/* The start, the steps and the finish are all called from one frame, so one wipe serves them. */
MK_IN_CALLERS_FRAME mk_status perform_in(mk_workspace *work, size_t work_size, uint8_t *output,
                                         size_t size, mk_layout layout, const mk_request *request) {
    mk_job *job = (mk_job *)work;
    mk_status status = mk_job_open(work, work_size, request);
    if (status == MK_OK) {
        while ((status = mk_task_advance(&job->task)) == MK_PENDING) {
        }
    }
    if (status == MK_OK) {
        status = mk_job_write(output, size, layout, job);
    }
    mk_wipe_stack(job->task.depth);
    return mk_task_end(work, status, output, size);
}

#define DEFINE_PERFORM(name, cells)                                                                \
    mk_status name(uint8_t *output, size_t size, mk_layout layout, const mk_request *request) {    \
        mk_workspace work[cells];                                                                  \
        return perform_in(work, sizeof work, output, size, layout, request);                       \
    }

#if MK_CORE_HAS_VARIABLE_FRAMES
DEFINE_PERFORM(mk_job_perform,
               (mk_job_size(request) + sizeof(mk_workspace) - 1) / sizeof(mk_workspace))
#else
/* Two sizes, so that the common curves do not pay for the widest. */
MK_IN_OWN_FRAME DEFINE_PERFORM(perform_common, MK_WORKSPACE_CELLS(256)) MK_IN_OWN_FRAME
    DEFINE_PERFORM(perform_widest, MK_WORKSPACE_CELLS(MK_WIDEST_FIELD))

        mk_status
    mk_job_perform(uint8_t *output, size_t size, mk_layout layout, const mk_request *request) {
    bool is_common = mk_job_size(request) <= MK_WORKSPACE_CELLS(256) * sizeof(mk_workspace);
    return (is_common ? perform_common : perform_widest)(output, size, layout, request);
}
#endif
