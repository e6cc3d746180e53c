/* Programs for binary fields. codegen/koblitz/formulas.py has them as text.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_KOBLITZ_GENERATED_BINARY_FORMULAS_H
#define MK_KOBLITZ_GENERATED_BINARY_FORMULAS_H

#include <stdint.h>

/* From an inverted Z: (X, L) = (x, lambda). */
extern const uint8_t mk_formula_binary_to_affine[];

/* From an inverted Z: (X, Y) = (x, y), and T0 = y / x. */
extern const uint8_t mk_formula_binary_export[];

/* The same for the operand. */
extern const uint8_t mk_formula_binary_export_operand[];

/* T0 = 0 if T1 is X / Z. */
extern const uint8_t mk_formula_binary_compare_x[];

/* The accumulator times tau. */
extern const uint8_t mk_formula_binary_frobenius[];

/* The same for tau^3. */
extern const uint8_t mk_formula_binary_frobenius_thrice[];

/* The operand times tau^2. */
extern const uint8_t mk_formula_binary_operand_frobenius_twice[];

/* Adds the operand, and overwrites it. The accumulator is not infinity. Equal points give X = Z = 0, which is wrong; opposite ones give Z = 0 alone. 8M + 2S. */
extern const uint8_t mk_formula_binary_add[];

/* The accumulator doubled, for a = 0; Z = 0 stays 0. 4M + 4S. */
extern const uint8_t mk_formula_binary_double_0[];

/* The accumulator doubled, for a = 1; Z = 0 stays 0. 4M + 4S. */
extern const uint8_t mk_formula_binary_double_1[];

/* T1 = (L^2 + L Z + a Z^2 + X^2) X^2 + Z^4, which is 0 on the curve. */
extern const uint8_t mk_formula_binary_curve_equation[];

/* Z = Z^256. */
extern const uint8_t mk_formula_binary_square_z_eight_times[];

/* Z = Z^2. */
extern const uint8_t mk_formula_binary_square_z[];

/* T0 = PY = Z^2. */
extern const uint8_t mk_formula_binary_chain_start[];

/* Z = PY = Z PY. */
extern const uint8_t mk_formula_binary_chain_double[];

/* Z = PY = Z^2 T0. */
extern const uint8_t mk_formula_binary_chain_increment[];

/* Z = Z^4 + X. */
extern const uint8_t mk_formula_binary_half_trace[];

/* Z = x, and Y = y. */
extern const uint8_t mk_formula_binary_invert_x[];

/* From Z = 1 / x: PY = y / x, and X = Z = x + a + 1 / x^2. */
extern const uint8_t mk_formula_binary_divide_by_x[];

/* From PY = y / x: T0 = 0 if the point is on the curve, PL = lambda, and X = Z = x. */
extern const uint8_t mk_formula_binary_to_lambda[];

/* From Z, the lambda of half the operand: T0 = y + Z x. */
extern const uint8_t mk_formula_binary_half_x[];

/* Entry 1 is the accumulator, its Z in X3. */
extern const uint8_t mk_formula_binary_keep_first[];

/* Entry 2 is the accumulator, its Z in L3. */
extern const uint8_t mk_formula_binary_keep_second[];

/* The accumulator is tau times entry 2. */
extern const uint8_t mk_formula_binary_from_second[];

/* The same, and entry 2 is what the accumulator was. */
extern const uint8_t mk_formula_binary_exchange_second[];

/* Entry 3 stays in the accumulator, its Z in PX. Z is the product of all three. */
extern const uint8_t mk_formula_binary_keep_third[];

/* From that Z inverted: the three entries, affine. */
extern const uint8_t mk_formula_binary_table_to_affine[];

#endif
