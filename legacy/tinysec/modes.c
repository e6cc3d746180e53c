/* TinySec's keys, its CBC and its CBC-MAC. */
#include "modes.h"

#include "arch/stack.h"
#include "sym/bytewise.h"

enum { BLOCK = MK_TINYSEC_BLOCK_SIZE, SHORT_KEY_SIZE = 8 };
enum { ENCRYPTION_KEY = 0, MAC_KEY = MK_SKIPJACK_SCHEDULE_SIZE };

static mk_status expand(uint8_t *schedule, const uint8_t *key, size_t length) {
    if (length != MK_SKIPJACK_KEY_SIZE && length != SHORT_KEY_SIZE) {
        return MK_ERR_LENGTH;
    }
    memset(schedule, 0, MK_SKIPJACK_KEY_SIZE);
    memcpy(schedule, key, length);
    for (size_t i = MK_SKIPJACK_KEY_SIZE; i < MK_SKIPJACK_SCHEDULE_SIZE; i++) {
        schedule[i] = schedule[i - MK_SKIPJACK_KEY_SIZE];
    }
    return MK_OK;
}

mk_status mk_tinysec_keys_init(mk_tinysec_keys *keys, const uint8_t *encryption_key,
                               size_t encryption_key_length, const uint8_t *mac_key,
                               size_t mac_key_length) {
    uint8_t *bytes = (uint8_t *)keys;
    if (mk_overlap(bytes, sizeof *keys, encryption_key, encryption_key_length) ||
        mk_overlap(bytes, sizeof *keys, mac_key, mac_key_length)) {
        return MK_ERR_ARGUMENT;
    }
    mk_status status = keys && encryption_key && mac_key
                           ? expand(bytes + ENCRYPTION_KEY, encryption_key, encryption_key_length)
                           : MK_ERR_ARGUMENT;
    if (status == MK_OK) {
        status = expand(bytes + MAC_KEY, mac_key, mac_key_length);
    }
    mk_zero_on_failure(status, bytes, sizeof *keys);
    mk_wipe_stack(MK_STACK_CIPHER);
    return status;
}

/* Stealing as in RFC 2040, section 8: the last two blocks change places, and the one that is then
 * last is cut to the data's length. */
void mk_tinysec_cbc_encrypt(uint8_t *data, size_t length, uint8_t *iv,
                            const mk_tinysec_keys *keys) {
    const uint8_t *key = keys->opaque + ENCRYPTION_KEY;
    mk_tinysec_skipjack_encrypt(iv, key);
    uint8_t *previous = iv;
    do {
        mk_bytes_xor(data, previous, BLOCK);
        mk_tinysec_skipjack_encrypt(data, key);
        previous = data;
        data += BLOCK;
        length -= BLOCK;
    } while (length > BLOCK);
    if (length > 0) {
        for (size_t i = 0; i < length; i++) {
            uint8_t stolen = previous[i];
            previous[i] ^= data[i];
            data[i] = stolen;
        }
        mk_tinysec_skipjack_encrypt(previous, key);
    }
}

/* From the end, so that each block's predecessor is still ciphertext. */
void mk_tinysec_cbc_decrypt(uint8_t *data, size_t length, uint8_t *iv,
                            const mk_tinysec_keys *keys) {
    const uint8_t *key = keys->opaque + ENCRYPTION_KEY;
    uint8_t *block = data;
    if (length > BLOCK) {
        size_t last_length = (length - 1) % BLOCK + 1;
        block += length - last_length - BLOCK;
        mk_tinysec_skipjack_decrypt(block, key);
        for (size_t i = 0; i < last_length; i++) {
            uint8_t stolen = block[BLOCK + i];
            block[BLOCK + i] ^= block[i];
            block[i] = stolen;
        }
    }
    for (; block != data; block -= BLOCK) {
        mk_tinysec_skipjack_decrypt(block, key);
        mk_bytes_xor(block, block - BLOCK, BLOCK);
    }
    mk_tinysec_skipjack_encrypt(iv, key);
    mk_tinysec_skipjack_decrypt(block, key);
    mk_bytes_xor(block, iv, BLOCK);
}

/* As TinyOS 1.x computes it, which is not the textbook's way: the prefix counts blocks of 8, yet
 * each block takes in 7 bytes, and a last, partial one is marked one byte past its end. */
void mk_tinysec_cbc_mac(uint8_t mac[MK_TINYSEC_MAC_SIZE], const uint8_t *message, size_t length,
                        const mk_tinysec_keys *keys) {
    enum { RATE = BLOCK - 1 };
    const uint8_t *key = keys->opaque + MAC_KEY;
    uint8_t state[BLOCK];
    memset(state, 0, sizeof state);
    state[BLOCK - 1] = (uint8_t)(length / BLOCK);
    mk_tinysec_skipjack_encrypt(state, key);
    while (length > 0) {
        size_t taken = length < RATE ? length : RATE;
        mk_bytes_xor(state, message, taken);
        if (taken < RATE) {
            state[taken + 1] ^= 1U;
        }
        mk_tinysec_skipjack_encrypt(state, key);
        message += taken;
        length -= taken;
    }
    memcpy(mac, state, MK_TINYSEC_MAC_SIZE);
    mk_wipe(state, sizeof state);
}

mk_status mk_tinysec_admit(uint8_t *output, size_t size, size_t needed, const mk_tinysec_keys *keys,
                           const uint8_t *input, size_t length, mk_status verdict) {
    if (mk_overlap(output, size, input, length)) {
        return MK_ERR_ARGUMENT;
    }
    if (!keys || !mk_is_buffer(input, length)) {
        verdict = MK_ERR_ARGUMENT;
    } else if (verdict == MK_OK) {
        verdict = mk_check_output(output, size, needed);
    }
    return mk_zero_on_failure(verdict, output, size);
}
