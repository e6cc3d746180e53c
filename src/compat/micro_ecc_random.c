/* micro-ecc's random source: the library's one mutable global, and its one use of an operating
 * system. Only a program that includes uECC.h has them. */
#ifdef _WIN32
#define _CRT_RAND_S /* before any header */
#include <stdlib.h>
#endif

#include "micro_ecc.h"

#ifdef _WIN32
/* rand_s reads the system's cryptographic generator, and needs no library but C's. */
static int from_system(uint8_t *dest, unsigned size) {
    for (; size > 0; size--) {
        unsigned value;
        if (rand_s(&value) != 0) {
            return 0;
        }
        *dest++ = (uint8_t)value;
    }
    return 1;
}

uECC_RNG_Function mk_uecc_rng = from_system;

#elif __STDC_HOSTED__ && (defined(__unix__) || defined(__APPLE__) || defined(uECC_POSIX))
#include <stdio.h>

/* Unbuffered, so that no copy stays on the heap. */
static int from_system(uint8_t *dest, unsigned size) {
    FILE *device = fopen("/dev/urandom", "rb");
    if (!device) {
        return 0;
    }
    int is_filled = setvbuf(device, NULL, _IONBF, 0) == 0 && fread(dest, 1, size, device) == size;
    return fclose(device) == 0 && is_filled;
}

uECC_RNG_Function mk_uecc_rng = from_system;

#else
uECC_RNG_Function mk_uecc_rng = NULL;
#endif

mk_status mk_uecc_fill(uint8_t *out, size_t size, void *unused) {
    (void)unused;
    return mk_uecc_rng && mk_uecc_rng(out, (unsigned)size) ? MK_OK : MK_ERR_RANDOM;
}
