/* The binary method from the left: for each bit a doubling, and an addition for each scalar that
 * has it. Each of those is a step, and a fourth does nothing, which saves dividing by three. */
#include "scan.h"

mk_status mk_scan_binary_vartime(mk_task *task) {
    mk_job *job = (mk_job *)task;
    const mk_curve *curve = &job->curve;
    if (mk_group_is_busy(job)) {
        return MK_PENDING;
    }
    unsigned step = task->progress++;
    unsigned index = curve->order.bits - 1U - step / 4;
    mk_count part = step % 4;
    if (step == 0) {
        mk_slot_clear(&curve->field, MK_Z);
        mk_group_restart(job);
    } else if (part == 0) {
        mk_group_double(job);
    } else if (part == 3) {
        return index > 0 ? MK_PENDING : MK_OK;
    } else if (mk_limbs_bit(mk_slot(&curve->order, part - 1), index)) {
        if (part == 1) {
            mk_point_load_base(curve);
        } else {
            mk_slots_copy(&curve->field, MK_PX, curve->spare_slot, 2);
        }
        mk_group_add(job, MK_NO_Z);
    }
    return MK_PENDING;
}
