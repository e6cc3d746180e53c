/* The contract for GF(2^m), beside that of kernel.h. Bit i of an element is its coefficient of x^i,
 * and those from m on are 0.
 *
 * A field's one kernel is `run`. Subtraction is addition, and MK_OP_HALF is a product with the
 * same right operand as the one before it (codegen/koblitz/formulas.py). */
#ifndef MK_ARCH_KERNEL_KOBLITZ_H
#define MK_ARCH_KERNEL_KOBLITZ_H

#include "kernel.h"

/* Is there an unrolled `run` for each field, besides the portable one? */
#ifndef MK_CORE_HAS_BINARY_KERNELS
#define MK_CORE_HAS_BINARY_KERNELS 0
#endif

/* Is an element just its bytes, and not a whole number of words? */
#ifndef MK_CORE_PACKS_BINARY_FIELDS
#define MK_CORE_PACKS_BINARY_FIELDS 0
#endif

#if MK_CORE_PACKS_BINARY_FIELDS
#define MK_BINARY_LIMBS(bits) (((bits) + 7) / 8)
#else
#define MK_BINARY_LIMBS(bits) MK_LIMBS(bits)
#endif

#define MK_DECLARE_BINARY_KERNELS(field) mk_run mk_##field##_run, mk_##field##_looped_run

#if MK_CORE_HAS_BINARY_KERNELS && MK_MULTIPLY != MK_MULTIPLY_LOOPED
#define MK_CHOSEN_BINARY_RUN(field) mk_##field##_run
#else
#define MK_CHOSEN_BINARY_RUN(field) mk_##field##_looped_run
#endif

#endif
