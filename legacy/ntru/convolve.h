/* Products in Z[x]/(x^n - 1). The schemes multiply through the two macros at the end alone. Each
 * takes the same time for all coefficients and places.
 *
 *   At n = 167     Sparse                            Dense
 *   Encryption     r h                               -
 *   Decryption     f e, and r h for the check        (1/f) a, ternary
 *   Signing        f m and g m to 14 bits; f x, g y  s h, for the check
 *   Verification   -                                 s h
 *
 * All others are to 7 bits. The co-processor takes any product to 14 bits for one of signing's:
 * `wide` is below 128, there are at most 21 places of each sign, and nothing is added. */
#ifndef MK_NTRU_CONVOLVE_H
#define MK_NTRU_CONVOLVE_H

#include "motekey/base.h"

#include <stdbool.h>

/* A sparse product makes so many coefficients at a time, and runs over the end of its arrays. */
#define MK_NTRU_BLOCK 10
#define MK_NTRU_ROOM(n) (((size_t)(n) + MK_NTRU_BLOCK) / 2 * 2)

/* sum = wide * (the sum of x^place over the places, with the first `minus_count` negated).
 * The AVR kernel knows this layout. */
typedef struct {
    uint16_t *sum;          /* MK_NTRU_ROOM(n) long */
    uint16_t *wide;         /* as long, and apart from it; its first n end as they began */
    const uint16_t *places; /* distinct, and below n */
    size_t n;               /* a prime under 512 */
    size_t minus_count;
    size_t count;
    size_t bits; /* how many low bits of the sum must be right */
    size_t adds; /* 1 to add the product to what `sum` holds */
} mk_ntru_sparse;

/* product = small * wide, in the low 7 bits of each byte. */
typedef struct {
    uint8_t *product;
    const uint8_t *small;
    const uint8_t *wide;
    size_t n;
    bool is_ternary; /* `small` has only 0, 1 and 255 */
} mk_ntru_dense;

/* `progress` starts at 0. MK_PENDING asks for another call with the same arguments. */
mk_status mk_ntru_sparse_step(const mk_ntru_sparse *product, uint16_t *progress);
mk_status mk_ntru_dense_step(const mk_ntru_dense *product, uint16_t *progress);

/* The same on the co-processor. They pass on to those above whatever it is not built for. */
mk_status mk_ntru_coproc_sparse_step(const mk_ntru_sparse *product, uint16_t *progress);
mk_status mk_ntru_coproc_dense_step(const mk_ntru_dense *product, uint16_t *progress);

#ifdef MK_COPROC_NTRU
#define MK_NTRU_SPARSE_STEP mk_ntru_coproc_sparse_step
#define MK_NTRU_DENSE_STEP mk_ntru_coproc_dense_step
#else
#define MK_NTRU_SPARSE_STEP mk_ntru_sparse_step
#define MK_NTRU_DENSE_STEP mk_ntru_dense_step
#endif

#endif
