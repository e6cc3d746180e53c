/* SKIPJACK on one block in place, under the rules of src/arch/kernel.h. Bytes are in the order of
 * the specification's worked example. */
#ifndef MK_TINYSEC_SKIPJACK_H
#define MK_TINYSEC_SKIPJACK_H

#include "arch/limb.h"

/* A schedule is the key over and over, so that four steps find their 16 bytes in a row. */
enum { MK_SKIPJACK_KEY_SIZE = 10, MK_SKIPJACK_SCHEDULE_SIZE = 24 };

void mk_tinysec_skipjack_encrypt(uint8_t block[8], const uint8_t *schedule);
void mk_tinysec_skipjack_decrypt(uint8_t block[8], const uint8_t *schedule);

#endif
