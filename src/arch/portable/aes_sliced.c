/* FIPS 197, sections 5.1 and 5.2, bitsliced, so that no secret chooses an address. Bit j of plane i
 * is bit i of byte j: a column is a nibble, and a row is every fourth bit. */
#include "../aes.h"

#if !MK_CORE_HAS_AES_KERNEL && MK_CORE_HAS_CACHE
#include "../generated/aes_circuit.h"

enum { PLANES = 8 };
#define ROW(index) (0x1111U << (index))

static void slice(unsigned planes[PLANES], const uint8_t bytes[MK_AES_BLOCK_SIZE]) {
    for (unsigned i = 0; i < PLANES; i++) {
        unsigned plane = 0;
        for (unsigned j = MK_AES_BLOCK_SIZE; j-- > 0;) {
            plane = plane << 1 | (bytes[j] >> i & 1U);
        }
        planes[i] = plane;
    }
}

static void unslice(uint8_t bytes[MK_AES_BLOCK_SIZE], const unsigned planes[PLANES]) {
    for (unsigned j = 0; j < MK_AES_BLOCK_SIZE; j++) {
        unsigned byte = 0;
        for (unsigned i = PLANES; i-- > 0;) {
            byte = byte << 1 | (planes[i] >> j & 1U);
        }
        bytes[j] = (uint8_t)byte;
    }
}

/* Each byte takes the place of the one above it in its column. */
static unsigned turn_columns(unsigned plane) {
    return (plane >> 1 & (ROW(0) | ROW(1) | ROW(2))) | (plane << 3 & ROW(3));
}

static unsigned shift_rows(unsigned plane) {
    uint32_t twice = (uint32_t)plane << 16 | plane;
    return (unsigned)((twice & ROW(0)) | (twice >> 4 & ROW(1)) | (twice >> 8 & ROW(2)) |
                      (twice >> 12 & ROW(3)));
}

/* With s the sum of a byte and the next in its column, the byte becomes 2 s plus the other three.
 * Doubling moves each plane up, and the top one comes back in planes 0, 1, 3 and 4. */
static void mix_columns(unsigned planes[PLANES]) {
    unsigned lower_sum = 0;
    for (unsigned i = 0; i < PLANES; i++) {
        unsigned next = turn_columns(planes[i]);
        unsigned sum = planes[i] ^ next;
        planes[i] = lower_sum ^ next ^ turn_columns(turn_columns(sum));
        lower_sum = sum;
    }
    planes[0] ^= lower_sum;
    planes[1] ^= lower_sum;
    planes[3] ^= lower_sum;
    planes[4] ^= lower_sum;
}

static void add_key(unsigned planes[PLANES], const uint16_t key[PLANES]) {
    for (unsigned i = 0; i < PLANES; i++) {
        planes[i] ^= key[i];
    }
}

void mk_aes_expand(mk_aes_schedule *schedule, const uint8_t key[MK_AES_KEY_SIZE]) {
    unsigned planes[PLANES];
    uint8_t constant = 1;
    slice(planes, key);
    for (unsigned i = 0; i < PLANES; i++) {
        schedule->planes[0][i] = (uint16_t)planes[i];
    }
    for (unsigned round = 1; round <= MK_AES_ROUNDS; round++) {
        substitute(planes);
        for (unsigned i = 0; i < PLANES; i++) {
            unsigned plane = schedule->planes[round - 1][i] ^ turn_columns(planes[i]) >> 12 ^
                             (constant >> i & 1U);
            plane ^= plane << 4; /* each column gains all those before it */
            plane ^= plane << 8;
            planes[i] = schedule->planes[round][i] = (uint16_t)plane;
        }
        constant = mk_aes_double(constant);
    }
    mk_wipe(planes, sizeof planes);
}

void mk_aes_encrypt(uint8_t block[MK_AES_BLOCK_SIZE], const mk_aes_schedule *schedule) {
    unsigned planes[PLANES];
    slice(planes, block);
    add_key(planes, schedule->planes[0]);
    for (unsigned round = 1; round <= MK_AES_ROUNDS; round++) {
        substitute(planes);
        for (unsigned i = 0; i < PLANES; i++) {
            planes[i] = shift_rows(planes[i]);
        }
        if (round < MK_AES_ROUNDS) {
            mix_columns(planes);
        }
        add_key(planes, schedule->planes[round]);
    }
    unslice(block, planes);
    mk_wipe(planes, sizeof planes);
}
#endif
