/* Unless the configuration is the core's default, the symbols that depend on it carry its name, as
 * in mk_secp256r1_as_small. So a caller that was compiled with other switches than the library
 * fails to link, and one library can hold several profiles. Include motekey.h instead.
 *
 * MK_MULTIPLY and MK_PORTABLE are no part of the name: only the library needs them. */
#ifndef MK_MOTEKEY_CONFIG_NAME_H
#define MK_MOTEKEY_CONFIG_NAME_H

/* The defaults of these three are expressions, which cannot be pasted. */
#if MK_UNROLLED_REDUCTION
#define MK_UNROLLED_DIGIT 1
#else
#define MK_UNROLLED_DIGIT 0
#endif
#if MK_SHAMIR
#define MK_SHAMIR_DIGIT 1
#else
#define MK_SHAMIR_DIGIT 0
#endif
#if MK_MIXED_ADDITION
#define MK_MIXED_DIGIT 1
#else
#define MK_MIXED_DIGIT 0
#endif

#define MK_PASTE(a, b, c, d, e, f, g) a##b##c##d##e##f##g
#define MK_JOIN(a, b, c, d, e, f, g) MK_PASTE(a, b, c, d, e, f, g)

#if MK_SQUARE != MK_PROFILE_SQUARE || !MK_CURVE_REDUCTION ||                                       \
    MK_UNROLLED_REDUCTION != MK_PROFILE_UNROLLED_REDUCTION || MK_BARRETT ||                        \
    MK_INVERSION != MK_PROFILE_INVERSION || MK_TABLES != MK_PROFILE_TABLES ||                      \
    MK_SCAN != MK_PROFILE_SCAN || MK_WINDOW_WIDTH != MK_PROFILE_WINDOW_WIDTH || !MK_SHAMIR ||      \
    !MK_JACOBIAN || !MK_MIXED_ADDITION || MK_REPEATED_DOUBLING
#define MK_CONFIGURED(prefix)                                                                      \
    MK_JOIN(MK_JOIN(prefix, MK_SQUARE, MK_CURVE_REDUCTION, MK_UNROLLED_DIGIT, MK_BARRETT,          \
                    MK_INVERSION, MK_TABLES),                                                      \
            MK_SCAN, MK_WINDOW_WIDTH, MK_SHAMIR_DIGIT, MK_JACOBIAN, MK_MIXED_DIGIT,                \
            MK_REPEATED_DOUBLING)
#elif MK_PROFILE != MK_DEFAULT_PROFILE
#define MK_IS_NAMED_BY_PROFILE
#define MK_CONFIGURED(prefix) MK_BY_PROFILE(prefix##fast, prefix##balanced, prefix##small)
#endif

#endif
