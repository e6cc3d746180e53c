#ifndef MK_ARCH_ARM_CORE_H
#define MK_ARCH_ARM_CORE_H

/* The assembly is for little-endian ELF targets. A Cortex-M3 runs the Cortex-M0's kernels: it has
 * no UMAAL, and unlike its long multiplications, its MULS takes the same time for every operand. */
#if !MK_PORTABLE && defined(__ELF__) && !defined(__ARM_BIG_ENDIAN) && !defined(__ARMEB__)
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && defined(__ARM_FEATURE_DSP)
#define MK_CORE_ARMV7EM 1
#define MK_CORE_HAS_TABLE_KERNEL 1
#define MK_CORE_HAS_DIVSTEPS_KERNEL 1
#define MK_CORE_HAS_SHA256_KERNEL 1
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define MK_CORE_ARMV6M 1
#define MK_CORE_HAS_TABLE_KERNEL 1
#define MK_CORE_HAS_SHA256_KERNEL 1
#elif defined(__ARM_ARCH_ISA_ARM) && defined(__ARM_ARCH_ISA_THUMB)
#define MK_CORE_ARMV4 1
#endif
#endif

#if defined(MK_CORE_ARMV4) || defined(MK_CORE_ARMV6M) || defined(MK_CORE_ARMV7EM)
#define MK_LIMB_BITS 32
#define MK_CORE_HAS_FIELD_KERNELS 1
#define MK_CORE_HAS_COMPILED_FORMULAS 1
#define MK_CORE_HAS_LIMB_KERNELS 1
#define MK_CORE_HAS_ADD_KERNEL 1
#include "generated/unrolled_arm.h"
#endif

#if defined(MK_CORE_ARMV4) || defined(MK_CORE_ARMV7EM)
#include "generated/unrolled_arm_wide.h"
#endif

#endif
