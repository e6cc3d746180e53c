/* Calls with one argument wrong. Each function gives the line of the first that is not refused. */
#include "motekey.h"

#define EXPECT(call, wanted)                                                                       \
    if ((call) != (wanted)) {                                                                      \
        return __LINE__;                                                                           \
    }
#define REFUSED(call) EXPECT(call, MK_ERR_ARGUMENT)

static uint8_t in[64];
static uint8_t out[80];

int test_symmetric(void) {
    mk_drbg drbg;
    REFUSED(mk_drbg_init(NULL, in, 32, in, 1))
    REFUSED(mk_drbg_init(&drbg, NULL, 32, in, 1))
    REFUSED(mk_drbg_init(&drbg, in, 32, NULL, 1))
    EXPECT(mk_drbg_fill(out, 8, &drbg), MK_ERR_STATE)
    EXPECT(mk_drbg_init(&drbg, in, 32, in, 1), MK_OK)
    REFUSED(mk_drbg_generate(NULL, 8, &drbg, in, 1))
    REFUSED(mk_drbg_generate(out, 8, NULL, in, 1))
    REFUSED(mk_drbg_generate(out, 8, &drbg, NULL, 1))
    REFUSED(mk_drbg_generate(out, 8, &drbg, out + 7, 1))
    EXPECT(mk_drbg_fill(NULL, 0, &drbg), MK_OK)
    REFUSED(mk_hmac(out, 32, &mk_sha256, NULL, 1, in, 1))
    REFUSED(mk_hmac(out, 32, NULL, in, 1, in, 1))
    REFUSED(mk_x963_kdf(NULL, 8, &mk_sha256, in, 1, in, 1))
    REFUSED(mk_x963_kdf(out, 8, NULL, in, 1, in, 1))
    REFUSED(mk_x963_kdf(out, 8, &mk_sha256, NULL, 1, in, 1))
    REFUSED(mk_x963_kdf(out, 8, &mk_sha256, in, 1, NULL, 1))
    REFUSED(mk_x963_kdf(out, 8, &mk_sha256, in, 1, out, 1))
    return 0;
}

int test_curves(void) {
    size_t length;
    EXPECT(mk_private_key_size(NULL) + mk_secret_size(NULL) + mk_signature_size(NULL), 0)
    EXPECT(mk_public_key_size(NULL, MK_COMPRESSED), 0)
    REFUSED(mk_ecdsa_to_der(NULL, 80, &length, &mk_secp256r1, in, 64))
    REFUSED(mk_ecdsa_to_der(out, 80, NULL, &mk_secp256r1, in, 64))
    REFUSED(mk_ecdsa_to_der(out, 80, &length, NULL, in, 64))
    REFUSED(mk_ecdsa_to_der(out, 80, &length, &mk_secp256r1, NULL, 64))
    REFUSED(mk_ecdsa_from_der(NULL, 64, &mk_secp256r1, in, 8))
    REFUSED(mk_ecdsa_from_der(out, 64, NULL, in, 8))
    REFUSED(mk_ecdsa_from_der(out, 64, &mk_secp256r1, NULL, 8))
    return 0;
}

static void put(uint8_t byte, void *last) { *(uint8_t *)last = byte; }

int test_gateway(void) {
    mk_gateway_reader reader = {{0}};
    const uint8_t *frame;
    size_t length;
    REFUSED(mk_gateway_read(NULL, &length, &reader, 0))
    REFUSED(mk_gateway_read(&frame, NULL, &reader, 0))
    REFUSED(mk_gateway_read(&frame, &length, NULL, 0))
    REFUSED(mk_gateway_write(NULL, out, in, 1))
    REFUSED(mk_gateway_write(put, out, NULL, 1))
    EXPECT(mk_gateway_write(put, out, NULL, 0), MK_OK)
    return 0;
}

static mk_node node[MK_NODE_CELLS(1, 29, 255)];

static mk_status send(const uint8_t *frame, size_t length, void *context) {
    (void)frame, (void)length, (void)context;
    return MK_OK;
}

static mk_status read(uint8_t *blank, size_t size, uint32_t offset, void *context) {
    (void)offset, (void)context;
    mk_wipe(blank, size);
    return MK_OK;
}

static mk_status write(const uint8_t *data, size_t length, uint32_t offset, void *context) {
    (void)offset;
    return send(data, length, context);
}

static uint32_t clock_ms(void *context) { return context != NULL; }

/* With nothing changed, it gets as far as the identity, of which it has none. */
#define START_WITH(change, wanted)                                                                 \
    {                                                                                              \
        mk_node_config config = {.radio = {.send = send},                                          \
                                 .storage = {read, write, NULL, 4096, 0},                          \
                                 .clock_ms = clock_ms,                                             \
                                 .station_table = in,                                              \
                                 .station_table_length = sizeof in};                               \
        config.change;                                                                             \
        EXPECT(mk_node_start(node, sizeof node, &config), wanted)                                  \
    }

int test_node_start(void) {
    static const mk_rng no_source = {NULL, NULL};
    START_WITH(neighbours = 1, MK_ERR_IDENTITY)
    START_WITH(radio.send = NULL, MK_ERR_ARGUMENT)
    START_WITH(storage.read = NULL, MK_ERR_ARGUMENT)
    START_WITH(storage.write = NULL, MK_ERR_ARGUMENT)
    START_WITH(clock_ms = NULL, MK_ERR_ARGUMENT)
    START_WITH(station_table = NULL, MK_ERR_ARGUMENT)
    START_WITH(station_table_length = 3, MK_ERR_ARGUMENT)
    START_WITH(entropy = &no_source, MK_ERR_ARGUMENT)
    START_WITH(neighbours = MK_NODE_NEIGHBOURS_MAX + 1, MK_ERR_ARGUMENT)
    START_WITH(storage.size = 8, MK_ERR_STORAGE)
    REFUSED(mk_node_start(NULL, sizeof node, NULL))
    REFUSED(mk_node_start(node, sizeof node, NULL))
    return 0;
}

static int check_stopped(mk_node *stopped, mk_status wanted) {
    mk_node_rest rest;
    mk_node_place place = {1, 1, 1, 1};
    mk_node_cancel_report(stopped);
    mk_node_refresh(stopped);
    mk_node_locate(&place, stopped);
    EXPECT(place.id + place.hops + place.is_joined, 0)
    uint8_t *lent = in;
    EXPECT(mk_node_lend_buffer(&lent, stopped) + mk_node_lend_buffer(NULL, stopped), 0)
    EXPECT(lent, NULL)
    EXPECT(mk_node_poll(&rest, stopped), wanted)
    EXPECT(mk_node_receive(stopped, in, 9), wanted)
    EXPECT(mk_node_report(stopped, in, 9, MK_NODE_CONFIRMED), wanted)
    EXPECT(mk_node_connect(stopped, 2), wanted)
    EXPECT(mk_node_send(stopped, 2, in, 9), wanted)
    REFUSED(mk_node_poll(NULL, stopped))
    REFUSED(mk_node_receive(stopped, NULL, 9))
    REFUSED(mk_node_send(stopped, 2, NULL, 9))
    return 0;
}

int test_node_calls(void) {
    mk_wipe(node, sizeof node);
    int line = check_stopped(NULL, MK_ERR_ARGUMENT);
    return line ? line : check_stopped(node, MK_ERR_STATE);
}
