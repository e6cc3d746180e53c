/* What cannot be done modulo 2p: comparisons, and inversion by divsteps. */
#include "job25519.h"

/* An inversion's only program makes up for R, which is 1 here.
 * NOLINTNEXTLINE(readability-non-const-parameter): the type is that of every `run` */
static void run_nothing(mk_limb *slots, const uint8_t *program, const mk_field *field) {
    (void)slots;
    (void)program;
    (void)field;
}

static const mk_field *modulo_p(mk_field *copy, const mk_field *field) {
    *copy = *field;
    copy->prime += (size_t)MK_25519_CONSTANT_P * MK_25519_LIMBS;
    copy->run = run_nothing;
    return copy;
}

mk_limb mk_25519_freeze(const mk_field *field, mk_count slot) {
    mk_field copy;
    return mk_reduce_once(mk_slot(field, slot), modulo_p(&copy, field), 0);
}

bool mk_25519_is_zero(const mk_field *field, mk_count slot) {
    mk_25519_freeze(field, slot);
    return mk_slot_is_zero(field, slot);
}

mk_status mk_25519_invert_by_divsteps(const mk_field *field, uint16_t *progress) {
    mk_field copy;
    if (*progress == 0) {
        mk_25519_freeze(field, MK_25519_Z);
    }
    return mk_invert_by_divsteps(modulo_p(&copy, field), progress);
}
