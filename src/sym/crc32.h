/* The CRC-32 of IEEE 802.3 and zlib. It notices accidents, not forgery. */
#ifndef MK_SYM_CRC32_H
#define MK_SYM_CRC32_H

#include "../motekey/base.h"

/* Continues `crc`, which is 0 at first. The time depends on the length alone: records hold keys. */
uint32_t mk_crc32(uint32_t crc, const uint8_t *data, size_t length);

#endif
