/* The fields and the sizes of product that have unrolled assembly. Preprocessor only.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_ARCH_ARM_GENERATED_UNROLLED_ARM_WIDE_H
#define MK_ARCH_ARM_GENERATED_UNROLLED_ARM_WIDE_H

#define MK_CORE_FUSES_SECP384R1 1
#define MK_CORE_FUSES_SECP521R1 1

#endif
