/* Refuses switches that have no meaning, alone or together. Include motekey.h instead. */
#ifndef MK_MOTEKEY_CONFIG_CHECKS_H
#define MK_MOTEKEY_CONFIG_CHECKS_H

#if MK_MULTIPLY < MK_MULTIPLY_KARATSUBA || MK_MULTIPLY > MK_MULTIPLY_LOOPED
#error "MK_MULTIPLY must be MK_MULTIPLY_KARATSUBA, MK_MULTIPLY_HYBRID or MK_MULTIPLY_LOOPED"
#endif
#if MK_SQUARE < MK_SQUARE_KARATSUBA || MK_SQUARE > MK_SQUARE_BY_MULTIPLYING
#error "MK_SQUARE must be MK_SQUARE_KARATSUBA, MK_SQUARE_HYBRID or MK_SQUARE_BY_MULTIPLYING"
#endif
#if MK_INVERSION < MK_INVERSION_DIVSTEPS || MK_INVERSION > MK_INVERSION_FERMAT
#error "MK_INVERSION must be MK_INVERSION_DIVSTEPS or MK_INVERSION_FERMAT"
#endif
#if MK_TABLES < MK_TABLES_LARGE || MK_TABLES > MK_TABLES_NONE
#error "MK_TABLES must be MK_TABLES_LARGE, MK_TABLES_SMALL or MK_TABLES_NONE"
#endif
#if MK_SCAN < MK_SCAN_SLIDING_WINDOW || MK_SCAN > MK_SCAN_NAF
#error "MK_SCAN must be MK_SCAN_ followed by SLIDING_WINDOW, BINARY, RIGHT_TO_LEFT or NAF"
#endif
#if MK_WINDOW_WIDTH < 2 || MK_WINDOW_WIDTH > 6
#error "MK_WINDOW_WIDTH must be from 2 to 6"
#endif
#if MK_CURVE_REDUCTION != 0 && MK_CURVE_REDUCTION != 1
#error "MK_CURVE_REDUCTION must be 0 or 1"
#endif
#if MK_UNROLLED_REDUCTION != 0 && MK_UNROLLED_REDUCTION != 1
#error "MK_UNROLLED_REDUCTION must be 0 or 1"
#endif
#if MK_BARRETT != 0 && MK_BARRETT != 1
#error "MK_BARRETT must be 0 or 1"
#endif
#if MK_SHAMIR != 0 && MK_SHAMIR != 1
#error "MK_SHAMIR must be 0 or 1"
#endif
#if MK_JACOBIAN != 0 && MK_JACOBIAN != 1
#error "MK_JACOBIAN must be 0 or 1"
#endif
#if MK_MIXED_ADDITION != 0 && MK_MIXED_ADDITION != 1
#error "MK_MIXED_ADDITION must be 0 or 1"
#endif
#if MK_REPEATED_DOUBLING != 0 && MK_REPEATED_DOUBLING != 1
#error "MK_REPEATED_DOUBLING must be 0 or 1"
#endif

#if MK_UNROLLED_REDUCTION && !MK_CURVE_REDUCTION
#error "MK_UNROLLED_REDUCTION needs MK_CURVE_REDUCTION: only a prime's own reduction is unrolled"
#endif
#if MK_MIXED_ADDITION && !MK_JACOBIAN
#error "MK_MIXED_ADDITION needs MK_JACOBIAN: it adds an affine point to a Jacobian one"
#endif
#if MK_REPEATED_DOUBLING && !MK_JACOBIAN
#error "MK_REPEATED_DOUBLING needs MK_JACOBIAN: an affine point has no Z^4 to carry along"
#endif
#if MK_MIXED_ADDITION && !MK_SCANS_FROM_THE_LEFT
#error "MK_MIXED_ADDITION needs an MK_SCAN from the left: the others add a point that has a Z"
#endif
#if MK_SHAMIR && !MK_SCANS_FROM_THE_LEFT
#error "MK_SHAMIR needs an MK_SCAN from the left: the others have no doublings to share"
#endif

#endif
