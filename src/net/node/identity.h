/* What a node was provisioned with: in flash, or at the start of its storage. */
#ifndef MK_NET_NODE_IDENTITY_H
#define MK_NET_NODE_IDENTITY_H

#include "state.h"

/* Offsets in version 1. */
enum {
    MK_IDENTITY_VERSION = 4,
    MK_IDENTITY_HAS_SEED = 5,
    MK_IDENTITY_COMMAND_COUNTER = 6,
    MK_IDENTITY_TABLE_END = 10,
    MK_IDENTITY_CREDENTIAL = 14, /* and the private agreement key after it */
    MK_IDENTITY_SIGNING_KEY = 178,
    MK_IDENTITY_STATION_CLAIMS = 210,
    MK_IDENTITY_READING_KEY = 268,
    MK_IDENTITY_SEED = 333,
    MK_IDENTITY_CRC = 372,
    MK_IDENTITY_SIZE = 376
};

/* A failure stops the node, and gives zeros. */
void mk_storage_read(mk_state *self, uint8_t *out, size_t size, uint16_t offset);
void mk_identity_read(mk_state *self, uint8_t *out, size_t size, uint16_t offset);

/* Checks it, and takes the node's id, role, network and first command counter from it. */
mk_status mk_identity_load(mk_state *self);

#endif
