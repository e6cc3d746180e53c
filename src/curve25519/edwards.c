#include "edwards.h"

void mk_edwards_negate_operand_if(const mk_field *field, mk_limb mask) {
    mk_field_run(field, mk_formula_25519_negate_cross);
    mk_slots_swap_if(field, MK_25519_SUM, MK_25519_GAP, 1, mask);
    mk_slots_swap_if(field, MK_25519_CROSS, MK_25519_TWO, 1, mask);
}

void mk_edwards_write(uint8_t *encoded, const mk_field *field) {
    mk_25519_encode(encoded, mk_slot(field, MK_25519_Y));
    encoded[MK_25519_SIZE - 1] |= (uint8_t)(*mk_slot(field, MK_25519_X) << 7);
}

mk_status mk_edwards_read_vartime(const mk_field *field, const uint8_t *encoded) {
    mk_limb is_odd = mk_25519_take_top_bit(mk_25519_decode(mk_slot(field, MK_25519_Y), encoded));
    if (!mk_25519_freeze(field, MK_25519_Y)) {
        return MK_ERR_POINT_RANGE;
    }
    mk_field_run(field, mk_formula_25519_take_y);
    return is_odd && mk_25519_is_zero(field, MK_25519_E) ? MK_ERR_POINT_ENCODING : MK_OK;
}

mk_status mk_edwards_root_step(mk_task *task) {
    const mk_field *field = &((mk_job25519 *)task)->setup.field;
    if (task->progress == 0) {
        mk_field_run(field, mk_formula_25519_root_start);
    }
    return mk_25519_power_of_ones(field, &task->progress);
}

mk_status mk_edwards_choose_x_vartime(const mk_field *field, bool is_odd) {
    mk_field_run(field, mk_formula_25519_root_finish);
    if (!mk_25519_is_zero(field, MK_25519_H)) {
        if (!mk_25519_is_zero(field, MK_25519_E)) {
            return MK_ERR_POINT_NOT_ON_CURVE;
        }
        mk_field_run(field, mk_formula_25519_other_root);
    }
    mk_25519_freeze(field, MK_25519_X);
    if ((*mk_slot(field, MK_25519_X) & 1U) != is_odd) {
        mk_field_run(field, mk_formula_25519_negate_x);
    }
    mk_field_run(field, mk_formula_25519_from_affine);
    return MK_OK;
}
