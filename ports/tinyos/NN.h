/* TinyECC's numbers: NUMWORDS digits, least significant first, on the curve that a flag such as
 * -DSECP160R1 names. */
#ifndef MK_TINYOS_NN_H
#define MK_TINYOS_NN_H

#ifndef MK_ALLOW_LEGACY
#error                                                                                             \
    "TinyECC's curves, SHA-1 and ECIES are legacy: read docs/tinyecc.md, and define MK_ALLOW_LEGACY"
#endif

#include <motekey.h>

#if defined(SECP128R1)
#define MK_TINYOS_CURVE (&mk_secp128r1)
#define MK_TINYOS_GENERATOR (&mk_secp128r1_generator)
#define MK_TINYOS_SIZE(of) MK_SECP128R1_##of
#elif defined(SECP128R2)
#define MK_TINYOS_CURVE (&mk_secp128r2)
#define MK_TINYOS_GENERATOR (&mk_secp128r2_generator)
#define MK_TINYOS_SIZE(of) MK_SECP128R2_##of
#elif defined(SECP160K1)
#define MK_TINYOS_CURVE (&mk_secp160k1)
#define MK_TINYOS_GENERATOR (&mk_secp160k1_generator)
#define MK_TINYOS_SIZE(of) MK_SECP160K1_##of
#elif defined(SECP160R1)
#define MK_TINYOS_CURVE (&mk_secp160r1)
#define MK_TINYOS_GENERATOR (&mk_secp160r1_generator)
#define MK_TINYOS_SIZE(of) MK_SECP160R1_##of
#elif defined(SECP160R2)
#define MK_TINYOS_CURVE (&mk_secp160r2)
#define MK_TINYOS_GENERATOR (&mk_secp160r2_generator)
#define MK_TINYOS_SIZE(of) MK_SECP160R2_##of
#elif defined(SECP192K1)
#define MK_TINYOS_CURVE (&mk_secp192k1)
#define MK_TINYOS_GENERATOR (&mk_secp192k1_generator)
#define MK_TINYOS_SIZE(of) MK_SECP192K1_##of
#elif defined(SECP192R1)
#define MK_TINYOS_CURVE (&mk_secp192r1)
#define MK_TINYOS_GENERATOR (&mk_secp192r1_generator)
#define MK_TINYOS_SIZE(of) MK_SECP192R1_##of
#else
#error                                                                                             \
    "Define one of SECP128R1, SECP128R2, SECP160K1, SECP160R1, SECP160R2, SECP192K1 and SECP192R1"
#endif

#ifndef NN_DIGIT_BITS
#if defined(__AVR__)
#define NN_DIGIT_BITS 8
#elif defined(__MSP430__)
#define NN_DIGIT_BITS 16
#else
#define NN_DIGIT_BITS 32
#endif
#endif

#if NN_DIGIT_BITS == 8
typedef uint8_t NN_DIGIT;
#elif NN_DIGIT_BITS == 16
typedef uint16_t NN_DIGIT;
#elif NN_DIGIT_BITS == 32
typedef uint32_t NN_DIGIT;
#else
#error "NN_DIGIT_BITS must be 8, 16 or 32"
#endif
typedef uint8_t NN_UINT;

#define KEY_BIT_LEN (8 * MK_TINYOS_SIZE(SECRET_SIZE))
#define NN_DIGIT_LEN (NN_DIGIT_BITS / 8)
#define KEYDIGITS (KEY_BIT_LEN / NN_DIGIT_BITS)
#define NUMWORDS (KEYDIGITS + 1)

#endif
