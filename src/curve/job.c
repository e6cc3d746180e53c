#include "job.h"

static const mk_curve *curve_of(const mk_request *request) {
    return MK_FLASH_READ(*(const mk_curve *const *)request->owner);
}

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

size_t mk_job_size(const mk_request *request) {
    const mk_job_type *type = request->type;
    size_t size = MK_FLASH_READ(type->struct_cells) * sizeof(mk_workspace);
    if (request->owner) {
        const mk_curve *curve = curve_of(request);
        size_t slot_size = MK_FLASH_READ(curve->field.limbs) * sizeof(mk_limb);
        mk_count spare_slots = MK_FLASH_READ(type->spare_slots);
        mk_count slots = (mk_count)(MK_FLASH_READ(curve->spare_slot) + spare_slots);
        if (spare_slots == 0 && slots < MK_SLOT_COUNT) {
            slots = MK_SLOT_COUNT;
        }
        size += sizeof(mk_limb) * MK_FLASH_READ(type->scalar_count) *
                    MK_FLASH_READ(curve->order.limbs) +
                sizeof(mk_word) + larger(slots * slot_size, MK_X * slot_size + request->hash_size);
    }
    return size;
}

static mk_status take_arguments(mk_job *job, const mk_request *request) {
    if (!request->owner) {
        return MK_ERR_ARGUMENT;
    }
    const mk_job_type *type = request->type;
    mk_curve *curve = &job->curve;
    job->owner = request->owner;
    mk_flash_copy(curve, curve_of(request), sizeof *curve);
    curve->order.slots = (void *)((mk_workspace *)job + MK_FLASH_READ(type->struct_cells));
    curve->field.slots = mk_slot(&curve->order, MK_FLASH_READ(type->scalar_count)) + MK_WORD_LIMBS;
    job->task.depth = job->task.kind == MK_TASK_VERIFY
                          ? 0
                          : (uint16_t)MK_STACK_CURVE(curve->order.limbs * sizeof(mk_limb));
    mk_status status = MK_OK;
    const mk_argument *argument = request->arguments;
    for (mk_count i = 0; i < MK_MOST_ARGUMENTS && status == MK_OK; i++, argument++) {
        mk_taker take = MK_FLASH_READ(type->takers[i]);
        if (!take) {
            break;
        }
        status = mk_is_buffer(argument->data, argument->length)
                     ? take(job, argument->data, argument->length)
                     : MK_ERR_ARGUMENT;
    }
    return status;
}

mk_status mk_job_open(mk_workspace *work, size_t work_size, const mk_request *request) {
    const mk_job_type *type = request->type;
    mk_status status =
        mk_task_open(work, work_size, mk_job_size(request), MK_FLASH_READ(type->plan),
                     (mk_task_kind)MK_FLASH_READ(type->kind));
    return status == MK_OK ? mk_task_note(work, take_arguments((mk_job *)work, request)) : status;
}

mk_status mk_job_start(mk_workspace *work, size_t work_size, const mk_request *request) {
    mk_status status = mk_job_open(work, work_size, request);
    mk_wipe_stack(work_size < sizeof(mk_task) ? 0 : mk_task_depth(work));
    return status;
}
