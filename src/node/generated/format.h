/* The numbers of docs/wire.md.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_NODE_GENERATED_FORMAT_H
#define MK_NODE_GENERATED_FORMAT_H

/* Sizes and limits. */
enum {
    MK_ID_SIZE = 3,
    MK_NUMBER_SIZE = 4,
    MK_HOPS_MAX = 8,
    MK_NO_ROUTE = 255,
};

/* A frame's first byte. */
enum {
    MK_SOLICITATION = 1,
    MK_BEACON = 2,
    MK_NOTICE = 3,
    MK_LONG_MESSAGE_1 = 4,
    MK_LONG_MESSAGE_3 = 5,
    MK_FIRST_ANSWER = 6,
    MK_STATEMENT_FRAGMENT = 16,
    MK_READING_FRAGMENT = 18,
    MK_LAST_FRAGMENT = 1,
    MK_HANDSHAKE = 64,
    MK_HANDSHAKE_MASK = 192,
    MK_SEALED = 128,
};

/* A solicitation. */
enum {
    MK_SOLICITATION_TYPE_AT = 0,
    MK_SOLICITATION_NETWORK_AT = 1,
    MK_SOLICITATION_URGENT_AT = 5,
    MK_SOLICITATION_SIZE = 6,
};

/* A beacon. */
enum {
    MK_BEACON_TYPE_AT = 0,
    MK_BEACON_NETWORK_AT = 1,
    MK_BEACON_ID_AT = 5,
    MK_BEACON_HOPS_AT = 8,
    MK_BEACON_SIZE = 9,
};

/* A notice. */
enum {
    MK_NOTICE_TYPE_AT = 0,
    MK_NOTICE_NETWORK_AT = 1,
    MK_NOTICE_CONNECTION_AT = 5,
    MK_NOTICE_COUNTER_AT = 8,
    MK_NOTICE_SIZE = 11,
};

/* A fragment of a statement or of a signed reading. */
enum {
    MK_FRAGMENT_TYPE_AT = 0,
    MK_FRAGMENT_TOKEN_AT = 1,
    MK_FRAGMENT_OFFSET_AT = 4,
    MK_FRAGMENT_HEADER_SIZE = 5,
};

/* The longest handshake message, statement or signed reading. */
enum {
    MK_ASSEMBLY_SIZE = 224,
};

/* In a handshake frame's first byte. */
enum {
    MK_HANDSHAKE_NAMES_NETWORK = 32,
    MK_HANDSHAKE_HOLDS_CLAIMS = 16,
    MK_HANDSHAKE_LAST = 8,
    MK_HANDSHAKE_RECEIPT = 4,
    MK_HANDSHAKE_NUMBER_MASK = 3,
};

/* A handshake frame. */
enum {
    MK_HANDSHAKE_FLAGS_AT = 0,
    MK_HANDSHAKE_RESPONDER_AT = 1,
    MK_HANDSHAKE_TOKEN_AT = 4,
    MK_HANDSHAKE_OFFSET_AT = 7,
    MK_HANDSHAKE_HEADER_SIZE = 8,
};

/* The slots within which a node repeats a long message_1. */
enum {
    MK_JOIN_SPREAD = 6,
};

/* The exporter's first label for private use (RFC 9528, section 10.1). */
#define MK_LINK_KEYS_LABEL 0x8000UL

/* In a sealed frame's first byte. */
enum {
    MK_ASKS = 64,
    MK_FIRST = 32,
    MK_LAST = 16,
    MK_TYPE_MASK = 15,
};

/* Answers. */
enum {
    MK_ANSWER_TAKEN = 0,
    MK_ANSWER_BUSY = 1,
    MK_ANSWER_AGAIN = 2,
    MK_ANSWER_RENUMBER = 3,
};

/* Messages. */
enum {
    MK_MESSAGE_STATUS = 4,
    MK_MESSAGE_DATA = 5,
    MK_MESSAGE_READING = 6,
    MK_MESSAGE_STATEMENT = 7,
    MK_MESSAGE_UP = 8,
    MK_MESSAGE_DOWN = 9,
    MK_MESSAGE_RESULT = 10,
    MK_MESSAGE_FETCH = 11,
};

/* A sealed frame. */
enum {
    MK_SEALED_KIND_AT = 0,
    MK_SEALED_CONNECTION_AT = 1,
    MK_SEALED_COUNTER_AT = 4,
    MK_SEALED_HEADER_SIZE = 7,
};

/* Its tag and counters. */
enum {
    MK_SEALED_TAG_SIZE = 8,
    MK_SEALED_OVERHEAD = 15,
    MK_COUNTER_SIZE = 3,
    MK_REPLAY_WINDOW_SIZE = 32,
};
#define MK_COUNTER_END 0x1000000UL

/* A status. */
enum {
    MK_STATUS_HOPS_AT = 0,
    MK_STATUS_COMMAND_AT = 1,
    MK_STATUS_REVOCATIONS_AT = 5,
    MK_STATUS_SIZE = 9,
};

/* Where a status to the station has the node's longest frame. */
enum {
    MK_STATUS_LONGEST_AT = 10,
};

/* The flags after a status, and the floor that is none. */
enum {
    MK_WANTS_FLOOR = 1,
};
#define MK_NO_FLOOR 0xffffffffUL

/* The flags that announce features, and all that the station repeats in place of its hops. */
enum {
    MK_FEATURE_COMMANDS = 2,
    MK_FEATURE_LONG_FRAMES = 64,
    MK_FEATURE_HEALTH = 8,
    MK_FEATURE_UPDATES = 16,
    MK_FEATURES = 126,
};

/* A further flag of the node's, and one of the station's. */
enum {
    MK_FEATURE_LISTENING = 128,
    MK_COMMAND_WAITS = 1,
};

/* The first byte of a rider, which an answer may have in place of a status. */
enum {
    MK_RIDER = 128,
    MK_RIDER_KIND_MASK = 240,
    MK_RIDER_COMMAND = 128,
    MK_RIDER_FIRST_PART = 144,
    MK_RIDER_NEXT_PART = 160,
    MK_RIDER_LIFETIME_MASK = 15,
};

/* An addressed command's first part. */
enum {
    MK_OFFER_KIND_AT = 0,
    MK_OFFER_NUMBER_AT = 1,
    MK_OFFER_LENGTH_AT = 5,
    MK_OFFER_HEADER_SIZE = 6,
};

/* A Fetch. */
enum {
    MK_FETCH_NUMBER_AT = 0,
    MK_FETCH_DIGEST_AT = 4,
    MK_FETCH_OFFSET_AT = 8,
    MK_FETCH_SIZE = 9,
};

/* A Result. */
enum {
    MK_RESULT_NUMBER_AT = 0,
    MK_RESULT_DIGEST_AT = 4,
    MK_RESULT_OUTCOME_AT = 8,
    MK_RESULT_CODE_AT = 9,
    MK_RESULT_SIZE = 10,
};

/* Its outcomes. */
enum {
    MK_OUTCOME_NONE = 0,
    MK_OUTCOME_BEGUN = 1,
    MK_OUTCOME_RAN = 2,
    MK_OUTCOME_SKIPPED = 3,
};

/* The first byte of what is signed. */
enum {
    MK_SIGNED_COMMAND = 2,
    MK_SIGNED_REVOCATIONS = 3,
    MK_SIGNED_READING = 4,
};

/* A statement. */
enum {
    MK_STATEMENT_TYPE_AT = 0,
    MK_STATEMENT_NETWORK_AT = 1,
    MK_STATEMENT_COUNTER_AT = 5,
    MK_STATEMENT_HEADER_SIZE = 9,
};

/* Its limits. */
enum {
    MK_STATEMENT_OVERHEAD = 73,
    MK_COMMAND_MAX = 128,
    MK_REVOKED_MAX = 48,
};

/* A signed reading. */
enum {
    MK_READING_TYPE_AT = 0,
    MK_READING_NETWORK_AT = 1,
    MK_READING_NUMBER_AT = 5,
    MK_READING_ID_AT = 9,
    MK_READING_HEADER_SIZE = 12,
};

/* Offsets in a credential, and in its claims. */
enum {
    MK_CREDENTIAL_CLAIMS_AT = 8,
    MK_CLAIMS_X_AT = 12,
    MK_CLAIMS_Y_AT = 45,
    MK_CLAIMS_NETWORK_AT = 49,
    MK_CLAIMS_ID_AT = 53,
    MK_CLAIMS_ROLE_AT = 57,
};

/* The serial line. */
enum {
    MK_PACKET_OF_FRAME = 1,
    MK_PACKET_OF_REPORT = 2,
    MK_PACKET_MAX = 260,
};

/* A gateway's report. */
enum {
    MK_REPORT_FLAGS_AT = 0,
    MK_REPORT_LONGEST_AT = 1,
    MK_REPORT_PERIOD_AT = 2,
    MK_REPORT_RSSI_AT = 4,
    MK_REPORT_SNR_AT = 6,
    MK_REPORT_SIZE = 7,
};

/* Its flags. */
enum {
    MK_REPORT_HAS_RADIO = 1,
    MK_REPORT_HAS_FRAME = 2,
};

/* An identity's first fields. */
enum {
    MK_IDENTITY_VERSION = 1,
};
#define MK_IDENTITY_MAGIC 0x6d6b6964UL

/* An identity. */
enum {
    MK_IDENTITY_MAGIC_AT = 0,
    MK_IDENTITY_VERSION_AT = 4,
    MK_IDENTITY_HAS_SEED_AT = 5,
    MK_IDENTITY_COMMAND_COUNTER_AT = 6,
    MK_IDENTITY_TABLE_END_AT = 10,
    MK_IDENTITY_CREDENTIAL_AT = 14,
    MK_IDENTITY_AGREEMENT_KEY_AT = 146,
    MK_IDENTITY_SIGNING_KEY_AT = 178,
    MK_IDENTITY_STATION_CLAIMS_AT = 210,
    MK_IDENTITY_READING_KEY_AT = 268,
    MK_IDENTITY_SEED_AT = 333,
    MK_IDENTITY_PADDING_AT = 365,
    MK_IDENTITY_CRC_AT = 372,
    MK_IDENTITY_SIZE = 376,
};

/* The log. A bank needs BANK_MIN bytes, and a session's record more for each neighbour. */
enum {
    MK_CHUNK_SIZE = 8,
    MK_RECORD_HEAD_SIZE = 2,
    MK_CRC_SIZE = 4,
    MK_SESSION_LENGTH = 101,
    MK_BANK_MIN = 624,
};
#define MK_LOG_REACH 0x10000UL

/* The tags of records. A session's is TAG_SESSION and its slot. */
enum {
    MK_TAG_BANK = 0,
    MK_TAG_COUNTERS = 1,
    MK_TAG_SEED = 2,
    MK_TAG_COMMAND = 3,
    MK_TAG_REVOCATIONS = 4,
    MK_TAG_PARENT = 5,
    MK_TAG_SESSION = 6,
    MK_TAG_DEBT_PAID = 71,
    MK_TAG_SERVICE = 72,
    MK_TAG_RESULT = 72,
    MK_TAG_FRAME_SIZE = 79,
    MK_SERVICE_TAG_COUNT = 8,
};

/* The record of the counters. */
enum {
    MK_COUNTERS_CEILING_AT = 0,
    MK_COUNTERS_BANK_SIZE_AT = 4,
    MK_COUNTERS_FLOOR_AT = 6,
    MK_COUNTERS_SIZE = 10,
};

/* Samples and health (docs/wire/samples.md). */
enum {
    MK_MESSAGE_SAMPLES = 12,
    MK_MESSAGE_HEALTH = 13,
    MK_TAG_QUEUE = 74,
    MK_TAG_HEALTH = 75,
    MK_CLOCK_SIZE = 3,
    MK_DROPPED_SIZE = 3,
    MK_SAMPLES_WINDOW = 64,
    MK_SLOT_CHECK_MIN = 2,
};
#define MK_NO_CLOCK 0xffffffUL

/* In the first byte of a Samples message. */
enum {
    MK_SAMPLES_KIND_MASK = 192,
    MK_SAMPLES_FIRST_HELLO = 0,
    MK_SAMPLES_HELLO = 64,
    MK_SAMPLES_CURRENT = 128,
    MK_SAMPLES_BACKLOG = 192,
    MK_SAMPLES_OLDEST = 32,
    MK_SAMPLES_DELAY_MASK = 31,
};

/* A hello. */
enum {
    MK_HELLO_HEAD_AT = 0,
    MK_HELLO_QUEUE_AT = 1,
    MK_HELLO_BASE_AT = 4,
    MK_HELLO_CLOCK_AT = 7,
    MK_HELLO_SAMPLE_SIZE_AT = 10,
    MK_HELLO_DROPPED_AT = 11,
    MK_HELLO_SIZE = 14,
};

/* A sample in a message. */
enum {
    MK_ENTRY_NUMBER_AT = 0,
    MK_ENTRY_CLOCK_AT = 2,
    MK_ENTRY_HEADER_SIZE = 5,
};

/* A receipt for samples. */
enum {
    MK_RECEIPT_VERDICT_AT = 0,
    MK_RECEIPT_KNOWN_AT = 1,
    MK_RECEIPT_SIZE = 9,
};

/* Its verdicts. */
enum {
    MK_SAMPLES_STORED = 0,
    MK_SAMPLES_NO_HELLO = 1,
    MK_SAMPLES_NO_DATE = 2,
};

/* A sample in the storage. */
enum {
    MK_SLOT_NUMBER_AT = 0,
    MK_SLOT_CLOCK_AT = 3,
    MK_SLOT_HEADER_SIZE = 6,
};

/* The queue's record. */
enum {
    MK_QUEUE_LENT_AT = 0,
    MK_QUEUE_SAMPLE_SIZE_AT = 2,
    MK_QUEUE_ID_AT = 3,
    MK_QUEUE_DONE_AT = 6,
    MK_QUEUE_DROPPED_AT = 10,
    MK_QUEUE_SIZE = 13,
};

/* New keys (docs/wire/rotation.md). */
enum {
    MK_KEYS_FORMAT = 1,
    MK_SIGNED_KEYS = 5,
    MK_FEATURE_ROTATION = 32,
    MK_RIDER_NEW_KEYS = 224,
    MK_KEY_REQUEST = 8,
    MK_KEY_PART = 9,
    MK_KEY_PART_WITH_SUCCESSOR = 10,
    MK_TAG_KEYS = 78,
};

/* An edition of the keys. */
enum {
    MK_EDITION_GENERATION_AT = 0,
    MK_EDITION_STEP_AT = 4,
    MK_EDITION_SIZE = 6,
};

/* A key statement. */
enum {
    MK_KEY_STATEMENT_TYPE_AT = 0,
    MK_KEY_STATEMENT_NETWORK_AT = 1,
    MK_KEY_STATEMENT_FORMAT_AT = 5,
    MK_KEY_STATEMENT_EDITION_AT = 6,
    MK_KEY_STATEMENT_FLOOR_AT = 12,
    MK_KEY_STATEMENT_AUTHORITY_AT = 16,
    MK_KEY_STATEMENT_AGREEMENT_AT = 49,
    MK_KEY_STATEMENT_READING_AT = 82,
    MK_KEY_STATEMENT_SIGNATURE_AT = 115,
    MK_KEY_STATEMENT_SIZE = 179,
};

/* A node's record of it, which has the signature of its credential and flags at the end. */
enum {
    MK_KEY_RECORD_CWT_AT = 115,
    MK_KEY_RECORD_FLAGS_AT = 179,
    MK_KEY_RECORD_SIZE = 180,
};

/* A request for either. */
enum {
    MK_KEY_REQUEST_TYPE_AT = 0,
    MK_KEY_REQUEST_NETWORK_AT = 1,
    MK_KEY_REQUEST_FORMAT_AT = 5,
    MK_KEY_REQUEST_EDITION_AT = 6,
    MK_KEY_REQUEST_ID_AT = 12,
    MK_KEY_REQUEST_OFFSET_AT = 15,
    MK_KEY_REQUEST_LONGEST_AT = 16,
    MK_KEY_REQUEST_FLAGS_AT = 17,
    MK_KEY_REQUEST_SIZE = 18,
};

/* The flags of both. */
enum {
    MK_KEYS_SETTLED = 1,
    MK_KEYS_HAVE_CREDENTIAL = 2,
    MK_KEY_REQUEST_RELAY = 1,
};

/* An identity from after a rotation, whose reading key is compressed. */
enum {
    MK_ROTATED_IDENTITY_VERSION = 2,
    MK_IDENTITY_AUTHORITY_X_AT = 301,
    MK_IDENTITY_AUTHORITY_PREFIX_AT = 365,
    MK_IDENTITY_EDITION_AT = 366,
};

/* A Health message. */
enum {
    MK_HEALTH_BATTERY_AT = 0,
    MK_HEALTH_MAJOR_AT = 2,
    MK_HEALTH_MINOR_AT = 3,
    MK_HEALTH_REVISION_AT = 4,
    MK_HEALTH_BUILD_AT = 6,
    MK_HEALTH_SIZE = 10,
};

/* Updates (docs/wire/updates.md). */
enum {
    MK_MESSAGE_UPDATE = 14,
    MK_RIDER_UPDATE = 192,
    MK_RIDER_PIECE = 208,
    MK_UPDATE_BURST = 20,
    MK_UPDATE_FORMAT = 1,
    MK_UPDATE_HASH_SIZE = 16,
    MK_UPDATE_ARITY = 13,
    MK_UPDATE_FRAGMENT_SIZE = 208,
    MK_UPDATE_INDEX_SIZE = 2,
    MK_UPDATE_DEGREE_MAX = 12,
    MK_UPDATE_PACKET_MAX = 232,
};
#define MK_UPDATE_OFFER_INDEX 0xffffUL

/* A frame of a burst. */
enum {
    MK_BURST_TYPE_AT = 0,
    MK_BURST_TOKEN_AT = 1,
    MK_BURST_SEQUENCE_AT = 2,
    MK_BURST_OFFSET_AT = 3,
    MK_BURST_HEADER_SIZE = 4,
};

/* An update's notice. */
enum {
    MK_UPDATE_NOTICE_FLAGS_AT = 0,
    MK_UPDATE_NOTICE_ID_AT = 1,
    MK_UPDATE_NOTICE_DELAY_AT = 5,
    MK_UPDATE_NOTICE_DURATION_AT = 7,
    MK_UPDATE_NOTICE_SPREAD_AT = 8,
    MK_UPDATE_NOTICE_SIZE = 9,
};

/* Its flags. */
enum {
    MK_UPDATE_ASKS = 1,
    MK_UPDATE_PULL = 2,
    MK_UPDATE_INSTALL = 4,
    MK_UPDATE_ENDED = 8,
};

/* An update's offer. */
enum {
    MK_IMAGE_OFFER_FORMAT_AT = 0,
    MK_IMAGE_OFFER_LENGTH_AT = 1,
    MK_IMAGE_OFFER_ROOT_AT = 4,
    MK_IMAGE_OFFER_MAJOR_AT = 20,
    MK_IMAGE_OFFER_MINOR_AT = 21,
    MK_IMAGE_OFFER_REVISION_AT = 22,
    MK_IMAGE_OFFER_BUILD_AT = 24,
    MK_IMAGE_OFFER_COUNTER_AT = 28,
    MK_IMAGE_OFFER_HARDWARE_AT = 32,
    MK_IMAGE_OFFER_KEY_AT = 36,
    MK_IMAGE_OFFER_DIGEST_AT = 40,
    MK_IMAGE_OFFER_SIZE = 48,
};

/* The first byte of an Update message, whose upper half is the format. */
enum {
    MK_UPDATE_REPORT = 16,
    MK_UPDATE_FETCH = 17,
    MK_UPDATE_PIECE = 18,
    MK_UPDATE_NOT_YET = 19,
    MK_UPDATE_NEVER = 20,
};

/* A report, before its bits. */
enum {
    MK_PROGRESS_KIND_AT = 0,
    MK_PROGRESS_ID_AT = 1,
    MK_PROGRESS_STATE_AT = 5,
    MK_PROGRESS_COUNT_AT = 6,
    MK_PROGRESS_SIZE = 8,
};

/* Its states beyond those of mk_update_verdict. */
enum {
    MK_PROGRESS_TOO_LARGE = 32,
    MK_PROGRESS_BROKEN_SLOT = 33,
    MK_PROGRESS_UNKNOWN_FORMAT = 34,
};

/* Any other Update message, before its data. */
enum {
    MK_PULL_KIND_AT = 0,
    MK_PULL_ID_AT = 1,
    MK_PULL_INDEX_AT = 5,
    MK_PULL_OFFSET_AT = 7,
    MK_PULL_SIZE = 8,
};

#endif
