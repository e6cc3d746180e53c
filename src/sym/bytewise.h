/* Byte strings that may be secret. The time depends on the length alone. */
#ifndef MK_SYM_BYTEWISE_H
#define MK_SYM_BYTEWISE_H

#include "../arch/limb.h"

void mk_bytes_xor(uint8_t *target, const uint8_t *source, size_t length);
/* The answer, and no more, becomes public. */
bool mk_bytes_differ(const uint8_t *first, const uint8_t *second, size_t length);

#endif
