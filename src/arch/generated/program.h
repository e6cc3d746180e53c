/* The slots, opcodes and constants of a program, and the bits of the widest field.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_ARCH_GENERATED_PROGRAM_H
#define MK_ARCH_GENERATED_PROGRAM_H

enum { MK_PX, MK_PY, MK_X, MK_Y, MK_Z, MK_T0, MK_T1, MK_T2, MK_T3, MK_T4, MK_T5, MK_SLOT_COUNT };
enum { MK_OP_END = 0, MK_OP_MUL = 1, MK_OP_SQR = 2, MK_OP_ADD = 3, MK_OP_SUB = 4, MK_OP_HALF = 5, MK_OP_LOAD = 15 };
enum { MK_CONSTANT_P, MK_CONSTANT_ONE, MK_CONSTANT_R_SQUARED, MK_CONSTANT_A, MK_CONSTANT_B, MK_CONSTANT_GX, MK_CONSTANT_GY, MK_CONSTANT_PLAIN_ONE };
enum { MK_WIDEST_FIELD = 521 };

#endif
