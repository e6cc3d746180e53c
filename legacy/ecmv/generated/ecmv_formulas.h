/* Programs of field operations. codegen/ecmv.py has them as text.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_ECMV_GENERATED_ECMV_FORMULAS_H
#define MK_ECMV_GENERATED_ECMV_FORMULAS_H

#include <stdint.h>

/* Takes PX and PY from plain integers into the field. */
extern const uint8_t mk_formula_ecmv_import[];

/* The accumulator becomes (PX x, PY y). */
extern const uint8_t mk_formula_ecmv_mask[];

/* It becomes (PX / x, PY / y), over Z = X Y. So one inversion does for all. */
extern const uint8_t mk_formula_ecmv_unmask[];

#endif
