/* The contract between the library and every back end.
 *
 * Each kernel runs the same instructions whatever its operands hold, and may be interrupted at
 * any point. Operands are in RAM unless said otherwise, and counts are at least 1. */
#ifndef MK_ARCH_KERNEL_H
#define MK_ARCH_KERNEL_H

#include "generated/program.h"
#include "limb.h"

/* A prime field. An element takes MK_LIMBS(bits) limbs, is below p going in and coming out, and
 * stands for itself divided by R. R is the curve's, not the back end's (codegen/curves.py), so
 * tables serve every core. A result may be one of the operands, except for `product`.
 *
 *   product  wide = a b, of any a and b below 2^bits, in twice the limbs
 *   reduce   result = wide / R mod p, for wide < p 2^bits
 *   mul, sqr result = a b / R mod p; a^2 / R mod p
 *   add, sub, half
 *   run      a program in flash (codegen/formulas.py) over an array of elements
 *
 * The layers above call only `run`, which lets a back end pass operands between its kernels as it
 * likes. The others serve tests, benchmarks and a `run` that is written in C. */
#define MK_DECLARE_FIELD_KERNELS(field)                                                            \
    void mk_##field##_reduce(mk_limb *result, const mk_limb *wide);                                \
    void mk_##field##_mul(mk_limb *result, const mk_limb *a, const mk_limb *b);                    \
    void mk_##field##_sqr(mk_limb *result, const mk_limb *a);                                      \
    void mk_##field##_add(mk_limb *result, const mk_limb *a, const mk_limb *b);                    \
    void mk_##field##_sub(mk_limb *result, const mk_limb *a, const mk_limb *b);                    \
    void mk_##field##_half(mk_limb *result, const mk_limb *a);                                     \
    void mk_##field##_run(mk_limb *slots, const uint8_t *program)

void mk_product_160(mk_limb *wide, const mk_limb *a, const mk_limb *b);
void mk_product_256(mk_limb *wide, const mk_limb *a, const mk_limb *b);

/* total += a * factor. Returns the limb that carries out. */
mk_limb mk_limbs_mul_add(mk_limb *total, const mk_limb *a, mk_limb factor, mk_count limbs);

/* value = (value ^ flip) - flip + (addend & mask), with the addend in flash. So the mask `flip`
 * negates the value first. Returns the carry. */
mk_limb mk_limbs_add_if(mk_limb *value, const mk_limb *addend, mk_limb mask, mk_count limbs,
                        mk_limb flip);

/* Exchanges a and b if the mask is set. */
void mk_limbs_swap(mk_limb *a, mk_limb *b, mk_limb mask, mk_count limbs);

/* (x, y) = (m[0] x + m[1] y, m[2] x + m[3] y), truncated to their length. The entries are in two's
 * complement, and each row's magnitudes sum to at most 2^(MK_LIMB_BITS - 2). */
void mk_limbs_transform(mk_limb *x, mk_limb *y, const mk_limb matrix[4], mk_count limbs);

/* A batch of divsteps (field/inversion.c) on the low bits of f, which is odd, and g. theta is
 * delta - 1/2. Gives the matrix that takes (f, g) to the new pair times 2^MK_DIVSTEPS_PER_BATCH,
 * and returns the new theta. */
enum { MK_DIVSTEPS_PER_BATCH = MK_LIMB_BITS - 2 };
int mk_divsteps(mk_limb matrix[4], int theta, mk_limb f, mk_limb g);

/* Copies entry `index`, a secret, out of a table in flash. Each entry has an even number of
 * limbs, and there are 4, 8, 16... up to 128 entries, in under 32 KiB. */
void mk_table_select(mk_limb *entry, const mk_limb *table, mk_count entries, mk_limb index,
                     mk_count limbs);

/* Each takes in one block, which is aligned as a uint32_t is, and may overwrite it. SHA-512's state
 * holds each of its words as two halves, the high one first. */
void mk_sha256_compress(uint32_t *state, uint8_t *block);
void mk_sha512_compress(uint32_t *state, uint8_t *block);
extern const uint32_t mk_sha256_constants[64];
extern const uint64_t mk_sha512_constants[80];

#endif
