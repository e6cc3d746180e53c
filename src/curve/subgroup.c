/* SEC 1, section 3.2.2.1, step 4, by doubling and adding. Both formulas hold for points of even
 * order too: doubling one with y = 0 gives Z = 0. */
#include "encoding.h"
#include "point.h"

mk_status mk_point_check_subgroup_vartime(mk_task *task) {
    const mk_curve *curve = &((mk_job *)task)->curve;
    if (task->progress == 0) {
        mk_point_take_operand(&curve->field);
    }
    unsigned index = curve->order.bits - 1U - ++task->progress;
    mk_limb limb = MK_FLASH_READ(curve->order.prime[index / MK_LIMB_BITS]);
    mk_point_double(curve);
    if (mk_limbs_bit(&limb, index % MK_LIMB_BITS)) {
        mk_point_add_vartime(curve);
    }
    if (index > 0) {
        return MK_PENDING;
    }
    return mk_slot_is_zero(&curve->field, MK_Z) ? MK_OK : MK_ERR_POINT_SUBGROUP;
}
