/* The Koblitz curves y^2 + xy = x^3 + a x^2 + 1 over GF(2^m). They serve the prime curves' jobs,
 * slots and plans; takeover.c says how. codegen/koblitz/formulas.py describes the coordinates. */
#ifndef MK_KOBLITZ_KOBLITZ_H
#define MK_KOBLITZ_KOBLITZ_H

#include "../arch/kernel_koblitz.h"
#include "../curve/point.h"
#include "generated/binary_formulas.h"

/* What a curve has beyond its mk_curve. In flash. */
typedef struct {
    mk_run *run;
    mk_field_step *invert_scalar;
    const uint8_t *doubling;
    const mk_limb *recoding; /* see recoding.c */
    const mk_limb *window;   /* (tau^(width - 1) +- ... +- tau +- 1) G; index bit i is +tau^i */
    uint8_t width;           /* 3 or 6 */
    uint8_t digits;
    uint8_t a;
    uint8_t trace_bit; /* an element's trace is this bit plus bit 0 */
} mk_koblitz;

/* The same window for a variable base lies in the slots. */
enum { MK_KOBLITZ_WIDTH = 3, MK_KOBLITZ_TABLE = MK_T1, MK_KOBLITZ_SLOTS = MK_KOBLITZ_TABLE + 8 };

/* Members of an mk_curve. No prime curve's method reads `doubling` here, so it leads to the rest.
 */
#define MK_KOBLITZ_METHODS(koblitz)                                                                \
    .base_window = 2, .invert = mk_koblitz_invert, .square_root = mk_koblitz_defer_root,           \
    .check_subgroup = mk_koblitz_take_over, .doubling = (const uint8_t *)(koblitz)
#define MK_KOBLITZ_READ(job, member)                                                               \
    MK_FLASH_READ(((const mk_koblitz *)(const void *)(job)->curve.doubling)->member)

mk_run mk_koblitz_run;
mk_field_step mk_koblitz_invert, mk_koblitz_defer_root;
mk_status mk_koblitz_take_over(mk_task *task);

/* Runs a formula for binary fields that loads no constant. */
static inline void mk_koblitz_compute(const mk_job *job, const uint8_t *formula) {
    MK_KOBLITZ_READ(job, run)(job->curve.field.slots, formula, &job->curve.field);
}

static inline void mk_koblitz_negate_if(const mk_job *job, mk_limb bit) {
    *mk_slot(&job->curve.field, MK_PY) ^= bit;
}

/* A stage: Z = 1 / Z, and 0 stays 0. It uses PY and T0. */
mk_status mk_koblitz_invert_z(mk_task *task);
mk_status mk_koblitz_invert_step(const mk_job *job, uint16_t *progress);

/* Stages that decompress the point that was read, validate it, and leave it as the operand. */
#define MK_KOBLITZ_CHECK_STAGES                                                                    \
    mk_koblitz_check_start, mk_koblitz_invert_z, mk_koblitz_check_equation,                        \
        mk_koblitz_check_subgroup
mk_status mk_koblitz_check_start(mk_task *task);
mk_status mk_koblitz_check_equation(mk_task *task);
mk_status mk_koblitz_check_subgroup(mk_task *task);

/* One step of writing a scalar's digits, which may replace it. Bit i is set for +tau^i, and clear
 * for -tau^i. It uses every slot but the operand's. */
mk_status mk_koblitz_recode(mk_job *job, mk_limb *digits, const mk_limb *scalar);

/* Stages that make the operand's window. */
#define MK_KOBLITZ_TABLE_STAGES mk_koblitz_tabulate, mk_koblitz_invert_z, mk_koblitz_make_affine
mk_status mk_koblitz_tabulate(mk_task *task);
mk_status mk_koblitz_make_affine(mk_task *task);

/* Sets the operand to the entry for the digits from `position` on: in the base point's window, or
 * else in that of the slots. Constant time. */
void mk_koblitz_select(const mk_job *job, const mk_limb *digits, mk_count position, bool is_base);

/* These keep the contracts of curve/multiply.h, except that they overwrite the operand. */
#define MK_KOBLITZ_MULTIPLY_STAGES                                                                 \
    mk_koblitz_recode_secret, MK_KOBLITZ_TABLE_STAGES, mk_koblitz_scan
mk_status mk_koblitz_recode_secret(mk_task *task);
mk_status mk_koblitz_scan(mk_task *task);
mk_status mk_koblitz_multiply_base(mk_task *task);

/* And these those of curve/scan.h and curve/pinned.h. */
#define MK_KOBLITZ_SUM_STAGES                                                                      \
    mk_koblitz_recode_first, mk_koblitz_recode_second, MK_KOBLITZ_TABLE_STAGES,                    \
        mk_koblitz_sum_vartime
mk_status mk_koblitz_recode_first(mk_task *task);
mk_status mk_koblitz_recode_second(mk_task *task);
mk_status mk_koblitz_sum_vartime(mk_task *task);
mk_status mk_koblitz_pinned_vartime(mk_task *task);

#endif
