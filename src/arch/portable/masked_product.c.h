/* Multiplication for a core with no multiplier. Every bit of b costs the same masked addition. */
#include "../multiplier.h"

#if MK_CORE_MULTIPLIER == MK_MULTIPLIER_NONE

/* A compiler sizes its jumps by counting the lines of assembly, so `.rept` would mislead it. */
#define FOUR_ROUNDS(round) round round round round

/* In each form, a round adds a to the high limb if b's lowest bit is set, and then shifts the pair
 * (high, b) down. So the product's low limb takes the place of b. */
#if defined(__AVR__) && !MK_PORTABLE
#define MASKED_ROUND                                                                               \
    "sbc __tmp_reg__, __tmp_reg__\n\t"                                                             \
    "and __tmp_reg__, %[a]\n\t"                                                                    \
    "add %[high], __tmp_reg__\n\t"                                                                 \
    "ror %[high]\n\t"                                                                              \
    "ror %[b]\n\t"

mk_double_limb mk_masked_product(mk_limb a, mk_limb b, mk_limb addend) {
    mk_limb high = addend;
    __asm__("lsr %[b]\n\t" FOUR_ROUNDS(MASKED_ROUND MASKED_ROUND)
            : [high] "+&r"(high), [b] "+&r"(b)
            : [a] "r"(a));
    return (mk_double_limb)high << MK_LIMB_BITS | b;
}
#elif defined(__MSP430__) && !MK_PORTABLE && (defined(__clang__) || __GNUC__ >= 5) &&              \
    !defined(__TI_COMPILER_VERSION__)
/* `subc` makes a mask of a clear carry, so b goes in complemented. */
#define MASKED_ROUND                                                                               \
    "subc %[term], %[term]\n\t"                                                                    \
    "and %[a], %[term]\n\t"                                                                        \
    "add %[term], %[high]\n\t"                                                                     \
    "rrc %[high]\n\t"                                                                              \
    "rrc %[low]\n\t"

/* clang would copy its 162 bytes into each caller in the bundle. */
__attribute__((noinline)) mk_double_limb mk_masked_product(mk_limb a, mk_limb b, mk_limb addend) {
    mk_limb high = addend;
    mk_limb low = (mk_limb)~b;
    mk_limb term;
    __asm__("rrc %[low]\n\t" FOUR_ROUNDS(FOUR_ROUNDS(MASKED_ROUND))
            : [high] "+&r"(high), [low] "+&r"(low), [term] "=&r"(term)
            : [a] "r"(a)
            : "cc");
    return (mk_double_limb)high << MK_LIMB_BITS | low;
}
#else
/* x + y = 2 (x & y) + (x ^ y), which gives half of the sum without its carry. */
mk_double_limb mk_masked_product(mk_limb a, mk_limb b, mk_limb addend) {
    mk_limb high = addend;
    for (mk_count left = MK_LIMB_BITS; left > 0; left--) {
        mk_limb term = a & mk_mask(b & 1U);
        mk_limb differing = high ^ term;
        high = (mk_limb)((high & term) + (differing >> 1));
        b = (mk_limb)(b >> 1 | differing << (MK_LIMB_BITS - 1));
    }
    return (mk_double_limb)((mk_double_limb)high << MK_LIMB_BITS | b);
}
#endif

#if MK_LIMB_BITS == 8
uint16_t mk_byte_product(uint8_t a, uint8_t b) { return mk_masked_product(a, b, 0); }
#else
uint16_t mk_byte_product(uint8_t a, uint8_t b) {
    mk_limb product = 0;
    mk_limb term = a;
    mk_limb bits = b;
    for (mk_count left = 8; left > 0; left--, term <<= 1, bits >>= 1) {
        product += term & mk_mask(bits & 1U);
    }
    return (uint16_t)product;
}
#endif

#endif
