"""The numbers of docs/wire.md, for the node in C and for the station in Python."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from .output import Files, header
from .python_tables import NOTICE

_ENUMERATOR_MAX = 0x7FFF  # an int has 16 bits on AVR and MSP430


@dataclass(frozen=True)
class Group:
    comment: str
    numbers: dict[str, int]


def _group(comment: str, **numbers: int) -> Group:
    return Group(comment, numbers)


def _layout(comment: str, name: str, end: str = "SIZE", **sizes: int) -> Group:
    """Fields in a row: NAME_FIELD_AT is the offset of each, and NAME_SIZE the size of all."""
    numbers, offset = {}, 0
    for field, size in sizes.items():
        numbers[f"{name}_{field}_AT"] = offset
        offset += size
    return Group(comment, numbers | {f"{name}_{end}": offset})


ID, NUMBER, COUNTER, KEY, SIGNATURE, CLAIMS, CREDENTIAL, CRC = 3, 4, 3, 32, 64, 58, 132, 4
COMMAND_MAX, REVOKED_MAX = 128, 48
SEALED_HEADER, SEALED_TAG = 1 + ID + COUNTER, 8
STATEMENT_OVERHEAD = 1 + 2 * NUMBER + SIGNATURE
SESSION = 16 + 16 + 2 * ID + NUMBER + 1 + CLAIMS
CHUNK, RECORD_HEAD = 8, 2
EDITION = NUMBER + 2
_KEYS = {"TYPE": 1, "NETWORK": NUMBER, "FORMAT": 1, "EDITION": EDITION, "FLOOR": NUMBER}
_KEYS |= dict.fromkeys(("AUTHORITY", "AGREEMENT", "READING"), 1 + KEY)
UPDATE_HASH, UPDATE_ARITY, UPDATE_DEGREE = 16, 13, 12


def _record_size(length: int) -> int:
    return -(-(RECORD_HEAD + length + CRC) // CHUNK) * CHUNK


# The longest body of each record but the sessions: the bank's own, the counters, the seed, a
# command, a revocation list and the parent.
_BODIES = (
    *(NUMBER, 2 * NUMBER + 2, KEY),
    *(STATEMENT_OVERHEAD + COMMAND_MAX, STATEMENT_OVERHEAD + REVOKED_MAX * ID, 2),
)

GROUPS = (
    _group("Sizes and limits", ID_SIZE=ID, NUMBER_SIZE=NUMBER, HOPS_MAX=8, NO_ROUTE=255),
    _group(
        "A frame's first byte",
        SOLICITATION=0x01,
        BEACON=0x02,
        NOTICE=0x03,
        LONG_MESSAGE_1=0x04,
        LONG_MESSAGE_3=0x05,
        FIRST_ANSWER=0x06,
        STATEMENT_FRAGMENT=0x10,
        READING_FRAGMENT=0x12,
        LAST_FRAGMENT=0x01,
        HANDSHAKE=0x40,
        HANDSHAKE_MASK=0xC0,
        SEALED=0x80,
    ),
    _layout("A solicitation", "SOLICITATION", TYPE=1, NETWORK=NUMBER, URGENT=1),
    _layout("A beacon", "BEACON", TYPE=1, NETWORK=NUMBER, ID=ID, HOPS=1),
    _layout("A notice", "NOTICE", TYPE=1, NETWORK=NUMBER, CONNECTION=ID, COUNTER=COUNTER),
    _layout(
        "A fragment of a statement or of a signed reading",
        "FRAGMENT",
        "HEADER_SIZE",
        TYPE=1,
        TOKEN=ID,
        OFFSET=1,
    ),
    _group("The longest handshake message, statement or signed reading", ASSEMBLY_SIZE=224),
    _group(
        "In a handshake frame's first byte",
        HANDSHAKE_NAMES_NETWORK=0x20,
        HANDSHAKE_HOLDS_CLAIMS=0x10,
        HANDSHAKE_LAST=0x08,
        HANDSHAKE_RECEIPT=0x04,
        HANDSHAKE_NUMBER_MASK=0x03,
    ),
    _layout(
        "A handshake frame", "HANDSHAKE", "HEADER_SIZE", FLAGS=1, RESPONDER=ID, TOKEN=ID, OFFSET=1
    ),
    _group("The slots within which a node repeats a long message_1", JOIN_SPREAD=6),
    _group(
        "The exporter's first label for private use (RFC 9528, section 10.1)", LINK_KEYS_LABEL=32768
    ),
    _group("In a sealed frame's first byte", ASKS=0x40, FIRST=0x20, LAST=0x10, TYPE_MASK=0x0F),
    _group("Answers", ANSWER_TAKEN=0, ANSWER_BUSY=1, ANSWER_AGAIN=2, ANSWER_RENUMBER=3),
    _group(
        "Messages",
        MESSAGE_STATUS=4,
        MESSAGE_DATA=5,
        MESSAGE_READING=6,
        MESSAGE_STATEMENT=7,
        MESSAGE_UP=8,
        MESSAGE_DOWN=9,
        MESSAGE_RESULT=10,
        MESSAGE_FETCH=11,
    ),
    _layout("A sealed frame", "SEALED", "HEADER_SIZE", KIND=1, CONNECTION=ID, COUNTER=COUNTER),
    _group(
        "Its tag and counters",
        SEALED_TAG_SIZE=SEALED_TAG,
        SEALED_OVERHEAD=SEALED_HEADER + SEALED_TAG,
        COUNTER_SIZE=COUNTER,
        COUNTER_END=1 << 8 * COUNTER,
        REPLAY_WINDOW_SIZE=32,
    ),
    _layout("A status", "STATUS", HOPS=1, COMMAND=NUMBER, REVOCATIONS=NUMBER),
    _group("Where a status to the station has the node's longest frame", STATUS_LONGEST_AT=10),
    _group(
        "The flags after a status, and the floor that is none", WANTS_FLOOR=1, NO_FLOOR=2**32 - 1
    ),
    _group(
        "The flags that announce features, and all that the station repeats in place of its hops",
        FEATURE_COMMANDS=0x02,
        FEATURE_LONG_FRAMES=0x40,
        FEATURE_HEALTH=0x08,
        FEATURE_UPDATES=0x10,
        FEATURES=0x7E,
    ),
    _group(
        "A further flag of the node's, and one of the station's",
        FEATURE_LISTENING=0x80,
        COMMAND_WAITS=0x01,
    ),
    _group(
        "The first byte of a rider, which an answer may have in place of a status",
        RIDER=0x80,
        RIDER_KIND_MASK=0xF0,
        RIDER_COMMAND=0x80,
        RIDER_FIRST_PART=0x90,
        RIDER_NEXT_PART=0xA0,
        RIDER_LIFETIME_MASK=0x0F,
    ),
    _layout(
        "An addressed command's first part", "OFFER", "HEADER_SIZE", KIND=1, NUMBER=NUMBER, LENGTH=1
    ),
    _layout("A Fetch", "FETCH", NUMBER=NUMBER, DIGEST=CRC, OFFSET=1),
    _layout("A Result", "RESULT", NUMBER=NUMBER, DIGEST=CRC, OUTCOME=1, CODE=1),
    _group("Its outcomes", OUTCOME_NONE=0, OUTCOME_BEGUN=1, OUTCOME_RAN=2, OUTCOME_SKIPPED=3),
    _group(
        "The first byte of what is signed", SIGNED_COMMAND=2, SIGNED_REVOCATIONS=3, SIGNED_READING=4
    ),
    _layout("A statement", "STATEMENT", "HEADER_SIZE", TYPE=1, NETWORK=NUMBER, COUNTER=NUMBER),
    _group(
        "Its limits",
        STATEMENT_OVERHEAD=STATEMENT_OVERHEAD,
        COMMAND_MAX=COMMAND_MAX,
        REVOKED_MAX=REVOKED_MAX,
    ),
    _layout(
        "A signed reading", "READING", "HEADER_SIZE", TYPE=1, NETWORK=NUMBER, NUMBER=NUMBER, ID=ID
    ),
    _group(
        "Offsets in a credential, and in its claims",
        CREDENTIAL_CLAIMS_AT=8,
        CLAIMS_X_AT=12,
        CLAIMS_Y_AT=45,
        CLAIMS_NETWORK_AT=49,
        CLAIMS_ID_AT=53,
        CLAIMS_ROLE_AT=57,
    ),
    _group("The serial line", PACKET_OF_FRAME=1, PACKET_OF_REPORT=2, PACKET_MAX=1 + 255 + CRC),
    _layout("A gateway's report", "REPORT", FLAGS=1, LONGEST=1, PERIOD=2, RSSI=2, SNR=1),
    _group("Its flags", REPORT_HAS_RADIO=1, REPORT_HAS_FRAME=2),
    _group("An identity's first fields", IDENTITY_MAGIC=0x6D6B6964, IDENTITY_VERSION=1),
    _layout(
        "An identity",
        "IDENTITY",
        MAGIC=NUMBER,
        VERSION=1,
        HAS_SEED=1,
        COMMAND_COUNTER=NUMBER,
        TABLE_END=NUMBER,
        CREDENTIAL=CREDENTIAL,
        AGREEMENT_KEY=KEY,
        SIGNING_KEY=KEY,
        STATION_CLAIMS=CLAIMS,
        READING_KEY=1 + 2 * KEY,
        SEED=KEY,
        PADDING=7,
        CRC=CRC,
    ),
    _group(
        "The log. A bank needs BANK_MIN bytes, and a session's record more for each neighbour",
        LOG_REACH=1 << 16,
        CHUNK_SIZE=CHUNK,
        RECORD_HEAD_SIZE=RECORD_HEAD,
        CRC_SIZE=CRC,
        SESSION_LENGTH=SESSION,
        BANK_MIN=sum(map(_record_size, (*_BODIES, SESSION))),
    ),
    _group(
        "The tags of records. A session's is TAG_SESSION and its slot",
        TAG_BANK=0,
        TAG_COUNTERS=1,
        TAG_SEED=2,
        TAG_COMMAND=3,
        TAG_REVOCATIONS=4,
        TAG_PARENT=5,
        TAG_SESSION=6,
        TAG_DEBT_PAID=71,
        TAG_SERVICE=72,
        TAG_RESULT=72,
        TAG_FRAME_SIZE=79,
        SERVICE_TAG_COUNT=8,
    ),
    _layout("The record of the counters", "COUNTERS", CEILING=NUMBER, BANK_SIZE=2, FLOOR=NUMBER),
    _group(
        "Samples and health (docs/wire/samples.md)",
        MESSAGE_SAMPLES=12,
        MESSAGE_HEALTH=13,
        TAG_QUEUE=74,
        TAG_HEALTH=75,
        CLOCK_SIZE=3,
        NO_CLOCK=2**24 - 1,
        DROPPED_SIZE=3,
        SAMPLES_WINDOW=64,
        SLOT_CHECK_MIN=2,
    ),
    _group(
        "In the first byte of a Samples message",
        SAMPLES_KIND_MASK=0xC0,
        SAMPLES_FIRST_HELLO=0x00,
        SAMPLES_HELLO=0x40,
        SAMPLES_CURRENT=0x80,
        SAMPLES_BACKLOG=0xC0,
        SAMPLES_OLDEST=0x20,
        SAMPLES_DELAY_MASK=0x1F,
    ),
    _layout("A hello", "HELLO", HEAD=1, QUEUE=ID, BASE=3, CLOCK=3, SAMPLE_SIZE=1, DROPPED=3),
    _layout("A sample in a message", "ENTRY", "HEADER_SIZE", NUMBER=2, CLOCK=3),
    _layout("A receipt for samples", "RECEIPT", VERDICT=1, KNOWN=8),
    _group("Its verdicts", SAMPLES_STORED=0, SAMPLES_NO_HELLO=1, SAMPLES_NO_DATE=2),
    _layout("A sample in the storage", "SLOT", "HEADER_SIZE", NUMBER=3, CLOCK=3),
    _layout("The queue's record", "QUEUE", LENT=2, SAMPLE_SIZE=1, ID=ID, DONE=NUMBER, DROPPED=3),
    _group(
        "New keys (docs/wire/rotation.md)",
        KEYS_FORMAT=1,
        SIGNED_KEYS=5,
        FEATURE_ROTATION=0x20,
        RIDER_NEW_KEYS=0xE0,
        KEY_REQUEST=0x08,
        KEY_PART=0x09,
        KEY_PART_WITH_SUCCESSOR=0x0A,
        TAG_KEYS=78,
    ),
    _layout("An edition of the keys", "EDITION", GENERATION=NUMBER, STEP=2),
    _layout("A key statement", "KEY_STATEMENT", "SIZE", **_KEYS, SIGNATURE=SIGNATURE),
    _group(
        "A node's record of it, which has the signature of its credential and flags at the end",
        KEY_RECORD_CWT_AT=sum(_KEYS.values()),
        KEY_RECORD_FLAGS_AT=sum(_KEYS.values()) + SIGNATURE,
        KEY_RECORD_SIZE=sum(_KEYS.values()) + SIGNATURE + 1,
    ),
    _layout(
        "A request for either",
        "KEY_REQUEST",
        TYPE=1,
        NETWORK=NUMBER,
        FORMAT=1,
        EDITION=EDITION,
        ID=ID,
        OFFSET=1,
        LONGEST=1,
        FLAGS=1,
    ),
    _group("The flags of both", KEYS_SETTLED=1, KEYS_HAVE_CREDENTIAL=2, KEY_REQUEST_RELAY=1),
    _group(
        "An identity from after a rotation, whose reading key is compressed",
        ROTATED_IDENTITY_VERSION=2,
        IDENTITY_AUTHORITY_X_AT=301,
        IDENTITY_AUTHORITY_PREFIX_AT=365,
        IDENTITY_EDITION_AT=366,
    ),
    _layout("A Health message", "HEALTH", BATTERY=2, MAJOR=1, MINOR=1, REVISION=2, BUILD=NUMBER),
    _group(
        "Updates (docs/wire/updates.md)",
        MESSAGE_UPDATE=14,
        RIDER_UPDATE=0xC0,
        RIDER_PIECE=0xD0,
        UPDATE_BURST=0x14,
        UPDATE_FORMAT=1,
        UPDATE_HASH_SIZE=UPDATE_HASH,
        UPDATE_ARITY=UPDATE_ARITY,
        UPDATE_FRAGMENT_SIZE=UPDATE_ARITY * UPDATE_HASH,
        UPDATE_INDEX_SIZE=2,
        UPDATE_DEGREE_MAX=UPDATE_DEGREE,
        UPDATE_PACKET_MAX=UPDATE_ARITY * UPDATE_HASH + 2 * UPDATE_DEGREE,
        UPDATE_OFFER_INDEX=0xFFFF,
    ),
    _layout("A frame of a burst", "BURST", "HEADER_SIZE", TYPE=1, TOKEN=1, SEQUENCE=1, OFFSET=1),
    _layout(
        "An update's notice", "UPDATE_NOTICE", FLAGS=1, ID=NUMBER, DELAY=2, DURATION=1, SPREAD=1
    ),
    _group("Its flags", UPDATE_ASKS=1, UPDATE_PULL=2, UPDATE_INSTALL=4, UPDATE_ENDED=8),
    _layout(
        "An update's offer",
        "IMAGE_OFFER",
        FORMAT=1,
        LENGTH=3,
        ROOT=UPDATE_HASH,
        MAJOR=1,
        MINOR=1,
        REVISION=2,
        BUILD=NUMBER,
        COUNTER=NUMBER,
        HARDWARE=4,
        KEY=4,
        DIGEST=8,
    ),
    _group(
        "The first byte of an Update message, whose upper half is the format",
        UPDATE_REPORT=0x10,
        UPDATE_FETCH=0x11,
        UPDATE_PIECE=0x12,
        UPDATE_NOT_YET=0x13,
        UPDATE_NEVER=0x14,
    ),
    _layout("A report, before its bits", "PROGRESS", KIND=1, ID=NUMBER, STATE=1, COUNT=2),
    _group(
        "Its states beyond those of mk_update_verdict",
        PROGRESS_TOO_LARGE=32,
        PROGRESS_BROKEN_SLOT=33,
        PROGRESS_UNKNOWN_FORMAT=34,
    ),
    _layout(
        "Any other Update message, before its data", "PULL", KIND=1, ID=NUMBER, INDEX=2, OFFSET=1
    ),
)


def _in_c(group: Group) -> str:
    small = "".join(
        f"    MK_{n} = {v},\n" for n, v in group.numbers.items() if v <= _ENUMERATOR_MAX
    )
    large = [f"#define MK_{n} {v:#x}UL\n" for n, v in group.numbers.items() if v > _ENUMERATOR_MAX]
    enumeration = f"enum {{\n{small}}};\n" if small else ""
    return f"/* {group.comment}. */\n{enumeration}{''.join(large)}"


def _in_python(group: Group) -> str:
    return f"# {group.comment}.\n" + "".join(f"{n} = {v}\n" for n, v in group.numbers.items())


def files() -> Files:
    python = "\n".join([NOTICE, *map(_in_python, GROUPS)])
    return {
        **header(
            "src/node/generated/format.h",
            "The numbers of docs/wire.md.",
            "\n".join(map(_in_c, GROUPS)),
        ),
        PurePosixPath("python/motekey/generated/wire.py"): python,
    }
