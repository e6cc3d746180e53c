/* Reaches the inversion with operands that no public call can choose. */
#include "curve/curve.h"

/* Of Z, in slots that go up to the first spare one. */
void test_invert(mk_limb *slots, const mk_curve *curve, size_t is_order) {
    mk_field field;
    uint16_t progress = 0;
    mk_flash_copy(&field, is_order ? &curve->order : &curve->field, sizeof field);
    field.slots = slots;
    while (MK_FLASH_READ(curve->invert)(&field, &progress) == MK_PENDING) {
    }
}

size_t test_spare_slot(const mk_curve *curve) { return MK_FLASH_READ(curve->spare_slot); }
