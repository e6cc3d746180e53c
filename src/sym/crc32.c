#include "crc32.h"

#define REFLECTED_POLYNOMIAL 0xedb88320UL

uint32_t mk_crc32(uint32_t crc, const uint8_t *data, size_t length) {
    crc = ~crc;
    for (size_t i = 0; i < length; i++) {
        crc ^= data[i];
        for (uint8_t bit = 0; bit < 8; bit++) {
            crc = (crc >> 1) ^ ((uint32_t)REFLECTED_POLYNOMIAL & (0 - (crc & 1)));
        }
    }
    return ~crc;
}
