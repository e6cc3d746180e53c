/* The objects that describe a curve. They live in flash, and name the methods that the switches
 * chose (choices.h). So the code that uses them is the same for every profile. */
#ifndef MK_CURVE_CURVE_H
#define MK_CURVE_CURVE_H

#include "../field/inversion.h"
#include "../motekey/curve.h"
#include "../task/task.h"

/* The field's constants end with the table G, 3G, 5G...: 2^(base_window - 2) affine points. */
struct mk_curve {
    const mk_curve *self; /* where a generator names its curve */
    uint8_t spare_slot;   /* the first that no inversion, addition or doubling uses */
    uint8_t x_wraps;      /* how often n goes into p, rounded up, less 1; at least 1 */
    uint8_t base_window;
    uint8_t id;
    uint16_t ladder_bits; /* the length of 3n / 2 */
    mk_field_step *invert;
    mk_field_step *square_root;
    mk_stage check_subgroup; /* NULL without a cofactor */
    const uint8_t *doubling; /* the formula for the curve's a */
    mk_field field;
    mk_field order; /* with at least the field's limbs */
};

/* The shape of a signed comb. Row r = comb * teeth + tooth covers the bits from r * spacing on. */
typedef struct {
    uint8_t teeth;
    uint8_t count;
    uint16_t spacing;
} mk_comb;

struct mk_generator {
    const mk_curve *curve;
    mk_stage multiply;
    const mk_limb *table; /* for each comb, 2^(teeth - 1) affine points */
    mk_comb comb;
};

#endif
