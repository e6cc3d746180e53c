/* Malan, Welsh and Smith's system: two motes agree on a sect163k1 secret, and then talk TinySec.
 *
 * As in theirs, nothing authenticates the public keys, so whoever sits between the motes can read
 * all. run.py is the radio, and calls the functions that are not static. */
#define MK_ALLOW_LEGACY
#include <motekey.h>
#include <motekey/tinysec.h>

#include <string.h>

enum { PLAIN = 0 }; /* a mode, beside TinySec's two */
enum { PUBLIC_KEY_MESSAGE = 1, DATA_MESSAGE = 2, GROUP = 0x7d, REFUSED = 0xff };

/* A plain packet is destination(2) type(1) length(1) group(1) data CRC(2). */
enum { TYPE_AT = 2, LENGTH_AT = 3, DATA_AT = 5, CRC_SIZE = 2 };

static mk_tinysec_header header;
static uint8_t private_key[MK_SECT163K1_PRIVATE_KEY_SIZE];
static mk_tinysec_keys keys;
static enum { IDLE, OFFERED, KEYED } state;

/* The CCITT polynomial, a byte at a time. */
static uint16_t crc_of(const uint8_t *bytes, size_t length) {
    uint16_t crc = 0;
    for (; length > 0; length--) {
        uint8_t top = (uint8_t)(crc >> 8 ^ *bytes++);
        top ^= top >> 4;
        crc = (uint16_t)(crc << 8 ^ (unsigned)top << 12 ^ (unsigned)top << 5 ^ top);
    }
    return crc;
}

static size_t write_plain(uint8_t *packet, uint8_t type, const uint8_t *data, size_t length) {
    const uint8_t start[DATA_AT] = {(uint8_t)header.destination, (uint8_t)(header.destination >> 8),
                                    type, (uint8_t)length, GROUP};
    memcpy(packet, start, DATA_AT);
    memcpy(packet + DATA_AT, data, length);
    length += DATA_AT;
    uint16_t crc = crc_of(packet, length);
    packet[length] = (uint8_t)crc;
    packet[length + 1] = (uint8_t)(crc >> 8);
    return length + CRC_SIZE;
}

/* The data's length, or REFUSED. */
static size_t read_plain(uint8_t *data, uint8_t type, const uint8_t *packet, size_t length) {
    size_t data_length = length - DATA_AT - CRC_SIZE;
    if (data_length > MK_TINYSEC_DATA_MAX || packet[TYPE_AT] != type ||
        packet[LENGTH_AT] != data_length ||
        crc_of(packet, length - CRC_SIZE) !=
            (packet[length - 2] | (unsigned)packet[length - 1] << 8)) {
        return REFUSED;
    }
    memcpy(data, packet + DATA_AT, data_length);
    return data_length;
}

/* Each function that makes a packet returns its length, or REFUSED. This one's carries a new public
 * key: compressed, it has 22 bytes. */
size_t mote_offer(uint8_t packet[MK_TINYSEC_PACKET_MAX], uint16_t address, uint16_t peer,
                  const uint8_t seed[MK_DRBG_SEED_MIN]) {
    uint8_t public_key[MK_SECT163K1_COMPRESSED_KEY_SIZE];
    mk_drbg drbg;
    mk_rng rng = {mk_drbg_fill, &drbg};
    header = (mk_tinysec_header){.destination = peer, .source = address, .type = DATA_MESSAGE};
    mk_status status = mk_drbg_init(&drbg, seed, MK_DRBG_SEED_MIN, NULL, 0);
    if (status == MK_OK) {
        status = mk_keygen(private_key, sizeof private_key, public_key, sizeof public_key,
                           MK_COMPRESSED, &mk_sect163k1_generator, &rng);
    }
    mk_wipe(&drbg, sizeof drbg);
    state = status == MK_OK ? OFFERED : IDLE;
    return state == OFFERED ? write_plain(packet, PUBLIC_KEY_MESSAGE, public_key, sizeof public_key)
                            : REFUSED;
}

/* Takes the peer's offer, and derives both of TinySec's keys. Returns 0, or REFUSED. */
size_t mote_agree(const uint8_t *packet, size_t length) {
    uint8_t their_public[MK_TINYSEC_DATA_MAX];
    uint8_t secret[MK_SECT163K1_SECRET_SIZE];
    uint8_t derived[2 * MK_TINYSEC_KEY_SIZE];
    length = read_plain(their_public, PUBLIC_KEY_MESSAGE, packet, length);
    int is_agreed =
        state == OFFERED && length != REFUSED &&
        mk_ecdh(secret, sizeof secret, &mk_sect163k1, private_key, sizeof private_key, their_public,
                length) == MK_OK &&
        mk_x963_kdf(derived, sizeof derived, &mk_sha256, secret, sizeof secret, NULL, 0) == MK_OK &&
        mk_tinysec_keys_init(&keys, derived, MK_TINYSEC_KEY_SIZE, derived + MK_TINYSEC_KEY_SIZE,
                             MK_TINYSEC_KEY_SIZE) == MK_OK;
    mk_wipe(secret, sizeof secret);
    mk_wipe(derived, sizeof derived);
    if (!is_agreed) {
        return REFUSED;
    }
    mk_wipe(private_key, sizeof private_key);
    state = KEYED;
    return 0;
}

size_t mote_send(uint8_t packet[MK_TINYSEC_PACKET_MAX], uint8_t mode, const uint8_t *data,
                 size_t length) {
    if (mode == PLAIN) {
        return length <= MK_TINYSEC_DATA_MAX ? write_plain(packet, DATA_MESSAGE, data, length)
                                             : REFUSED;
    }
    header.mode = mode;
    /* The counter must not wrap, so after that it takes a new offer. */
    if (state != KEYED || header.counter == UINT16_MAX ||
        mk_tinysec_seal(packet, MK_TINYSEC_PACKET_MAX, &length, &keys, &header, data, length) !=
            MK_OK) {
        return REFUSED;
    }
    header.counter++;
    return length;
}

/* Takes a packet of this mode alone. Returns the data's length, or REFUSED. */
size_t mote_receive(uint8_t data[MK_TINYSEC_DATA_MAX], uint8_t mode, const uint8_t *packet,
                    size_t length) {
    if (mode == PLAIN) {
        return read_plain(data, DATA_MESSAGE, packet, length);
    }
    mk_tinysec_header heard;
    int is_ours = state == KEYED &&
                  mk_tinysec_open(data, MK_TINYSEC_DATA_MAX, &length, &heard, &keys, packet,
                                  length) == MK_OK &&
                  heard.mode == mode && heard.destination == header.source;
    return is_ours ? length : REFUSED;
}
