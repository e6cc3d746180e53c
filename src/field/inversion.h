/* Constant-time inversion. */
#ifndef MK_FIELD_INVERSION_H
#define MK_FIELD_INVERSION_H

#include "field.h"

/* One step of work on a field's slots. `progress` starts at 0, and MK_OK ends it. */
typedef mk_status mk_field_step(const mk_field *field, uint16_t *progress);

/* Z = 1 / Z, for a Z that is not 0. As plain integers that is R^2 / Z. Fermat's power uses T0 and
 * T1, and the divsteps use MK_INVERSION_SCRATCH limbs from T0 on. */
mk_field_step mk_invert_by_fermat, mk_invert_by_divsteps;

/* Enough batches for operands below 2^bits, by the bound that Wuille proves for half-delta
 * divsteps in safegcd-bounds. */
#define MK_INVERSION_BATCHES(bits)                                                                 \
    (((45907L * (bits) + 30179) / 19929 + MK_DIVSTEPS_PER_BATCH - 1) / MK_DIVSTEPS_PER_BATCH)

/* The limbs that the last step's reduction divides by. */
#define MK_INVERSION_ROWS(batches) MK_LIMBS((batches) * MK_DIVSTEPS_PER_BATCH)

/* Two limbs for delta, then two numbers of rows + 2. The reduction needs rows and the prime's
 * limbs, which is less. */
#define MK_INVERSION_SCRATCH(bits) (6 + 2 * MK_INVERSION_ROWS(MK_INVERSION_BATCHES(bits)))

#endif
