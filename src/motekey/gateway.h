/* The serial line between a gateway mote and the station: docs/wire.md gives its packets. A gateway
 * holds no key, and only passes radio frames in both directions. */
#ifndef MK_MOTEKEY_GATEWAY_H
#define MK_MOTEKEY_GATEWAY_H

#include "base.h"

MK_BEGIN_DECLARATIONS

#define MK_GATEWAY_BAUD_DEFAULT 57600UL
#define MK_GATEWAY_FRAME_MAX 255

/* Zero it before its first use. */
typedef struct {
    uint16_t opaque[132];
} mk_gateway_reader;

/* Takes the line's next byte. `*frame` is valid until the next call, and null unless MK_OK.
 *
 *     MK_OK                        a frame for the radio
 *     MK_PENDING                   no packet has ended, or one of an unknown type
 *     MK_ERR_LENGTH, MK_ERR_CIPHERTEXT_MISMATCH   garbage has ended, and was skipped */
MK_MUST_CHECK mk_status mk_gateway_read(const uint8_t **frame, size_t *length,
                                        mk_gateway_reader *reader, uint8_t byte);

/* Gives `put` each byte of a frame's packet: 2 * length + 11 at most. */
MK_MUST_CHECK mk_status mk_gateway_write(void (*put)(uint8_t byte, void *context), void *context,
                                         const uint8_t *frame, size_t length);

MK_END_DECLARATIONS

#endif
