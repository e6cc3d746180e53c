/* Replaces the keys that the node trusts (docs/wire/rotation.md). */
#include "../../motekey/node_rotation.h"
#include "../../sym/bytewise.h"
#include "../state.h"
#include "key_requests.h"

enum { KEY_SIZE = MK_SECP256R1_COMPRESSED_KEY_SIZE, SIGNATURE_SIZE = MK_SECP256R1_SIGNATURE_SIZE };
enum { CREDENTIAL_SIGNATURE_AT = MK_CREDENTIAL_SIZE - SIGNATURE_SIZE };

/* A node that is refused no handshake may still be cut off by a thief's revocations. */
enum { FAILURES_PER_REQUEST = 4 };

typedef enum { KEYS_OF_FIRMWARE, KEYS_OF_IDENTITY, KEYS_OF_RECORD } key_source;

typedef struct {
    mk_key_requests requests;
    uint8_t edition[MK_EDITION_SIZE];
    uint8_t source;
    bool lacks_credential;
    bool has_tried_credential;
    uint8_t parent_failures; /* as last seen */
    uint8_t erased;          /* of the records below */
} key_rotation;

typedef char rotation_memory_fits[sizeof(key_rotation) <= sizeof(mk_node_rotation_memory) ? 1 : -1];

/* A thief may have given these any counter. */
static const uint8_t outdated_tags[] MK_FLASH(outdated_tags) = {MK_TAG_COMMAND, MK_TAG_REVOCATIONS,
                                                                MK_TAG_RESULT};

/* Nothing here runs unless the options list the service. */
static key_rotation *rotation_of(const mk_state *self) {
    return mk_service_option(self->config, &mk_node_key_rotation)->memory;
}

static void read_record(mk_state *self, uint8_t *out, uint8_t size, uint8_t offset) {
    mk_log_read(&self->log, out, size, MK_TAG_KEYS, offset);
}

static void renew(mk_state *self, uint8_t *field, uint16_t offset) {
    const key_rotation *rotation = rotation_of(self);
    if (rotation->source != KEYS_OF_RECORD) {
        return;
    }
    if (offset == MK_IDENTITY_READING_KEY_AT) {
        read_record(self, field, KEY_SIZE, MK_KEY_STATEMENT_READING_AT);
    } else if (offset == MK_IDENTITY_STATION_CLAIMS_AT) {
        uint8_t prefix;
        read_record(self, &prefix, 1, MK_KEY_STATEMENT_AGREEMENT_AT);
        read_record(self, field + MK_CLAIMS_X_AT, KEY_SIZE - 1, MK_KEY_STATEMENT_AGREEMENT_AT + 1);
        field[MK_CLAIMS_Y_AT] = (uint8_t)((field[MK_CLAIMS_Y_AT] & ~1) | (prefix & 1));
    } else if (!rotation->lacks_credential) {
        read_record(self, field + CREDENTIAL_SIGNATURE_AT, SIGNATURE_SIZE, MK_KEY_RECORD_CWT_AT);
    }
}

/* False if the authority is still that of the firmware's table. */
static bool read_authority(mk_state *self, uint8_t key[KEY_SIZE]) {
    uint8_t source = rotation_of(self)->source;
    if (source == KEYS_OF_RECORD) {
        read_record(self, key, KEY_SIZE, MK_KEY_STATEMENT_AUTHORITY_AT);
    } else if (source == KEYS_OF_IDENTITY) {
        mk_identity_read(&self->identity, key, 1, MK_IDENTITY_AUTHORITY_PREFIX_AT);
        mk_identity_read(&self->identity, key + 1, KEY_SIZE - 1, MK_IDENTITY_AUTHORITY_X_AT);
    }
    return source != KEYS_OF_FIRMWARE;
}

static mk_status verify_under(mk_state *self, const uint8_t *key, const uint8_t *signed_bytes,
                              size_t length) {
    length -= SIGNATURE_SIZE;
    return mk_ecdsa_verify_message_start(mk_work_cells(&self->work), MK_WORK_SIZE, &MK_EDHOC_CURVE,
                                         &mk_sha256, key, KEY_SIZE, signed_bytes + length,
                                         SIGNATURE_SIZE, signed_bytes, length);
}

static mk_status verify_by_authority(mk_state *self, const uint8_t *signed_bytes, size_t length) {
    uint8_t key[KEY_SIZE];
    return read_authority(self, key) ? verify_under(self, key, signed_bytes, length)
                                     : mk_trust_verify_pinned_start(self, signed_bytes, length);
}

static mk_status verify_credential(mk_state *self, const mk_credential *credential) {
    uint8_t key[KEY_SIZE];
    return read_authority(self, key)
               ? mk_credential_verify_start(mk_work_cells(&self->work), MK_WORK_SIZE, credential,
                                            key, sizeof key)
               : mk_trust_verify_pinned_credential_start(self, credential);
}

/* Only neighbours look at a credential: the station knows every node by its id. */
static bool wants_credential(const mk_state *self, const key_rotation *rotation) {
    return rotation->lacks_credential && self->config->neighbours > 0;
}

static void fetch_statement(mk_state *self, key_rotation *rotation, bool is_sure) {
    mk_keys_fetch(self, &rotation->requests, rotation->edition, false, is_sure);
}

/* A credential may fail to come because the keys have changed again, so the two take turns. */
static void fetch_what_lacks(mk_state *self, key_rotation *rotation, bool is_sure) {
    bool is_lacking = wants_credential(self, rotation);
    bool is_credential = is_lacking && !rotation->has_tried_credential;
    if (mk_keys_fetch(self, &rotation->requests, rotation->edition, is_credential,
                      is_sure || is_lacking)) {
        rotation->has_tried_credential = is_credential;
    }
}

static void end_fetch(mk_state *self) {
    key_rotation *rotation = rotation_of(self);
    bool has_successor = rotation->requests.has_successor;
    mk_keys_end(self, &rotation->requests, true);
    mk_timer_stop(self, MK_TIMER_REST);
    if (has_successor) {
        fetch_statement(self, rotation, true);
    } else if (wants_credential(self, rotation)) {
        fetch_what_lacks(self, rotation, true);
    }
}

static void save_keys(mk_state *self, mk_continuation next, uint8_t flags) {
    uint8_t *record = rotation_of(self)->requests.data;
    record[MK_KEY_RECORD_FLAGS_AT] = flags;
    mk_after_saving(self, next, MK_TAG_KEYS, record, MK_KEY_RECORD_SIZE);
}

static void note_settled(mk_state *self) { save_keys(self, end_fetch, MK_KEYS_SETTLED); }

/* The dispatcher takes the ended sessions out of the log meanwhile. */
static void erase_outdated(mk_state *self) {
    key_rotation *rotation = rotation_of(self);
    while (rotation->erased < sizeof outdated_tags) {
        uint8_t tag = MK_FLASH_READ(outdated_tags[rotation->erased]);
        rotation->erased++;
        if (mk_log_keeps(&self->log, tag) && mk_log_length(&self->log, tag)) {
            mk_after_saving(self, erase_outdated, tag, NULL, 0);
            return;
        }
    }
    for (const mk_peer *peer = self->peers.station; peer < self->peers.end; peer++) {
        if (peer->phase == MK_PEER_ENDED) {
            mk_after_pause(self, erase_outdated);
            return;
        }
    }
    mk_after_saving_floor(self, note_settled);
}

/* Once the record is durable, all that rests on the old keys ends at one stroke. The workspace is
 * held until that is durable too, so no handshake or statement can come between. */
static void leave_old_keys(mk_state *self) {
    key_rotation *rotation = rotation_of(self);
    const uint8_t *record = rotation->requests.data;
    memcpy(rotation->edition, record + MK_KEY_STATEMENT_EDITION_AT, MK_EDITION_SIZE);
    rotation->source = KEYS_OF_RECORD;
    rotation->lacks_credential = true;
    rotation->has_tried_credential = false;
    rotation->erased = 0;
    if (self->assembly.holder == MK_HANDSHAKE) {
        mk_handshake_end(self, NULL);
    }
    for (mk_peer *peer = self->peers.station; peer < self->peers.end; peer++) {
        if (mk_has_session(peer)) {
            mk_link_end(self, peer);
        }
    }
    /* A node with no floor may have run commands under these keys too, before it lost its log. */
    if (!mk_needs_floor(&self->counters)) {
        mk_counters_set_floor(&self->counters,
                              mk_wire_read(record + MK_KEY_STATEMENT_FLOOR_AT, MK_NUMBER_SIZE));
    }
    mk_statements_forget(self);
    mk_parent_forget_failures(self);
    mk_raise(self, MK_SIGNAL_KEYS_CHANGED);
    mk_after_pause(self, erase_outdated);
}

static void note_credential(mk_state *self) {
    rotation_of(self)->lacks_credential = false;
    end_fetch(self);
}

static void store_if_signed(mk_state *self) {
    mk_key_requests *requests = &rotation_of(self)->requests;
    if (mk_ecdsa_verify_finish(mk_work_cells(&self->work)) != MK_OK) {
        mk_rest_after(self, self->work.spent_ms);
        mk_keys_end(self, requests, false);
    } else if (mk_keys_is_for_credential(requests)) {
        memcpy(requests->data + MK_KEY_RECORD_CWT_AT, requests->data, SIGNATURE_SIZE);
        read_record(self, requests->data, MK_KEY_RECORD_CWT_AT, 0);
        save_keys(self, note_credential, MK_KEYS_SETTLED | MK_KEYS_HAVE_CREDENTIAL);
    } else {
        save_keys(self, leave_old_keys, 0);
    }
}

static uint32_t generation_in(const uint8_t *edition) {
    return mk_wire_read(edition + MK_EDITION_GENERATION_AT, MK_NUMBER_SIZE);
}

static uint32_t step_in(const uint8_t *edition) {
    return mk_wire_read(edition + MK_EDITION_STEP_AT, MK_EDITION_SIZE - MK_EDITION_STEP_AT);
}

static bool is_newer(const uint8_t *edition, const uint8_t *than) {
    return generation_in(edition) == generation_in(than)
               ? step_in(edition) > step_in(than)
               : generation_in(edition) > generation_in(than);
}

/* The spare key alone begins a generation, and each authority signs only its own successor. */
static void check_statement(mk_state *self, key_rotation *rotation) {
    const uint8_t *statement = rotation->requests.data;
    const uint8_t *edition = statement + MK_KEY_STATEMENT_EDITION_AT;
    bool is_successor = generation_in(edition) == generation_in(rotation->edition) &&
                        step_in(edition) == step_in(rotation->edition) + 1;
    if (statement[MK_KEY_STATEMENT_TYPE_AT] != MK_SIGNED_KEYS ||
        !mk_is_our_network(&self->identity, statement + MK_KEY_STATEMENT_NETWORK_AT) ||
        statement[MK_KEY_STATEMENT_FORMAT_AT] != MK_KEYS_FORMAT ||
        !is_newer(edition, rotation->edition) || !(is_successor || step_in(edition) == 0)) {
        mk_keys_end(self, &rotation->requests, false);
    } else if (is_successor) {
        mk_after_steps(self, store_if_signed,
                       verify_by_authority(self, statement, MK_KEY_STATEMENT_SIZE));
    } else {
        uint8_t spare[KEY_SIZE];
        mk_flash_copy(spare, self->config->spare_key, sizeof spare);
        mk_after_steps(self, store_if_signed,
                       verify_under(self, spare, statement, MK_KEY_STATEMENT_SIZE));
    }
}

static void check_credential(mk_state *self, uint8_t *signature) {
    uint8_t *claims = signature + SIGNATURE_SIZE;
    mk_identity_read(&self->identity, claims, MK_CREDENTIAL_CLAIMS_SIZE,
                     MK_IDENTITY_CREDENTIAL_AT + MK_CREDENTIAL_CLAIMS_AT);
    mk_after_steps(self, store_if_signed,
                   verify_credential(self, &(mk_credential){claims, NULL, signature, 0, 0}));
}

static bool poll_rotation(mk_state *self) {
    key_rotation *rotation = rotation_of(self);
    mk_key_requests *requests = &rotation->requests;
    if (rotation->parent_failures != self->parent.failures) {
        rotation->parent_failures = self->parent.failures;
        if (self->parent.failures % FAILURES_PER_REQUEST == FAILURES_PER_REQUEST - 1) {
            fetch_what_lacks(self, rotation, !self->config->is_direct);
        }
    }
    if (requests->phase != MK_KEYS_FETCHED || mk_is_at_work(&self->work)) {
        return mk_keys_poll(self, requests);
    }
    if (mk_keys_is_for_credential(requests)) {
        check_credential(self, requests->data);
    } else {
        check_statement(self, rotation);
    }
    return true;
}

/* The credential that is being fetched is then outdated too. */
static void note_edition(mk_state *self, key_rotation *rotation, const uint8_t *edition) {
    mk_key_requests *requests = &rotation->requests;
    if (is_newer(edition, rotation->edition)) {
        if (requests->phase == MK_KEYS_FETCHING && mk_keys_is_for_credential(requests)) {
            mk_keys_end(self, requests, true);
        }
        fetch_statement(self, rotation, true);
    }
}

static void hear_key_request(mk_state *self, key_rotation *rotation, const uint8_t *request) {
    const uint8_t *edition = request + MK_KEY_REQUEST_EDITION_AT;
    bool is_for_credential = mk_wire_read(request + MK_KEY_REQUEST_ID_AT, MK_ID_SIZE) != 0;
    note_edition(self, rotation, edition);
    if (wants_credential(self, rotation)) {
        fetch_what_lacks(self, rotation, true);
    }
    if ((request[MK_KEY_REQUEST_FLAGS_AT] & MK_KEY_REQUEST_RELAY) &&
        (is_newer(rotation->edition, edition) || is_for_credential)) {
        mk_keys_relay(self, &rotation->requests, request);
    }
}

static mk_status hear_key_frame(mk_state *self, const uint8_t *frame, size_t length,
                                bool is_tunnelled) {
    key_rotation *rotation = rotation_of(self);
    if (frame[0] == MK_KEY_PART || frame[0] == MK_KEY_PART_WITH_SUCCESSOR) {
        return mk_keys_take_part(self, &rotation->requests, frame, length, is_tunnelled);
    }
    if (frame[0] == MK_NOTICE && length >= MK_NOTICE_SIZE + MK_EDITION_SIZE &&
        mk_is_our_network(&self->identity, frame + MK_NOTICE_NETWORK_AT)) {
        note_edition(self, rotation, frame + MK_NOTICE_SIZE);
    } else if (frame[0] == MK_KEY_REQUEST && length >= MK_KEY_REQUEST_SIZE && !is_tunnelled &&
               mk_is_our_network(&self->identity, frame + MK_KEY_REQUEST_NETWORK_AT) &&
               frame[MK_KEY_REQUEST_FORMAT_AT] == MK_KEYS_FORMAT) {
        hear_key_request(self, rotation, frame);
        return MK_PENDING;
    }
    return MK_ERR_NOT_FOR_US;
}

/* In a session from before a rotation, the station's status lacks our feature. */
static bool tells_of_new_keys(const mk_request_outcome *outcome) {
    if ((outcome->kind & MK_TYPE_MASK) == MK_MESSAGE_STATUS && outcome->answer == MK_ANSWER_TAKEN) {
        return !(outcome->body[MK_STATUS_HOPS_AT] & MK_FEATURE_ROTATION);
    }
    return mk_rider_kind(outcome) == MK_RIDER_NEW_KEYS;
}

static void hear_for_rotation(mk_state *self, mk_signal signal) {
    key_rotation *rotation = rotation_of(self);
    const mk_handshake_outcome *handshake = &self->handshake.outcome;
    bool has_answer = signal == MK_SIGNAL_REQUEST_ENDED;
    bool is_refused =
        signal == MK_SIGNAL_HANDSHAKE_ENDED && handshake->was_refused && handshake->was_initiator;
    if (has_answer && tells_of_new_keys(&self->uplink.outcome)) {
        fetch_statement(self, rotation, true);
    } else if (is_refused || (has_answer && wants_credential(self, rotation))) {
        fetch_what_lacks(self, rotation, true);
    }
}

static const mk_trust_calls trust_calls MK_FLASH(trust_calls) = {renew, verify_by_authority,
                                                                 verify_credential, hear_key_frame};

static void load_rotation(mk_state *self) {
    key_rotation *rotation = rotation_of(self);
    uint8_t *record = rotation->requests.data;
    uint8_t version;
    mk_trust_start(&self->trust, &trust_calls);
    mk_identity_read(&self->identity, &version, 1, MK_IDENTITY_VERSION_AT);
    if (mk_log_length(&self->log, MK_TAG_KEYS) >= MK_KEY_RECORD_SIZE) {
        read_record(self, record, MK_KEY_RECORD_SIZE, 0);
        memcpy(rotation->edition, record + MK_KEY_STATEMENT_EDITION_AT, MK_EDITION_SIZE);
        rotation->source = KEYS_OF_RECORD;
        rotation->lacks_credential = !(record[MK_KEY_RECORD_FLAGS_AT] & MK_KEYS_HAVE_CREDENTIAL);
        if (!(record[MK_KEY_RECORD_FLAGS_AT] & MK_KEYS_SETTLED)) {
            rotation->requests.phase = MK_KEYS_FETCHED;
            leave_old_keys(self);
        }
    } else if (version == MK_ROTATED_IDENTITY_VERSION) {
        mk_identity_read(&self->identity, rotation->edition, MK_EDITION_SIZE,
                         MK_IDENTITY_EDITION_AT);
        rotation->source = KEYS_OF_IDENTITY;
    }
}

const mk_node_service mk_node_key_rotation MK_FLASH(node_key_rotation) = {
    .log_tags = 1 << (MK_TAG_KEYS - MK_TAG_SERVICE),
    .log_size = MK_RECORD_SIZE(MK_KEY_RECORD_SIZE),
    .features = MK_FEATURE_ROTATION,
    .memory_size = sizeof(mk_node_rotation_memory),
    .load = load_rotation,
    .poll = poll_rotation,
    .hear = hear_for_rotation,
};
