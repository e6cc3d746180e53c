/* A node of a secure sensor network: a state machine with no I/O of its own. It joins the network,
 * keeps sessions with its neighbours and with the station, and takes commands and revocations.
 * docs/node.md is its manual, and docs/wire.md gives what it sends and stores.
 *
 * No call waits for anything. None may interrupt another on the same node. */
#ifndef MK_MOTEKEY_NODE_H
#define MK_MOTEKEY_NODE_H

#include "curve.h"
#include "random.h"
#include "storage.h"

#ifdef MK_CONFIGURED
#define mk_node_start MK_CONFIGURED(mk_node_start_as_)
#endif

MK_BEGIN_DECLARATIONS

#define MK_NODE_STATION 0UL /* its id; a node's is from 1 to MK_NODE_ID_MAX */
#define MK_NODE_ID_MAX 0xffffffUL
#define MK_NODE_ROLE_SENSOR 1
#define MK_NODE_ROLE_ROUTER 2 /* only such a node is taken as a parent */

#define MK_NODE_PAYLOAD_DEFAULT 29 /* the least, too */
#define MK_NODE_FRAME_OVERHEAD 15  /* the rest of a frame is the application's */
#define MK_NODE_MESSAGE_DEFAULT 255
#define MK_NODE_MESSAGE_MIN 240
#define MK_NODE_MESSAGE_MAX 4096
#define MK_NODE_NEIGHBOURS_MAX 64
#define MK_NODE_READING_MAX 80
#define MK_NODE_COMMAND_MAX 128

/* Declare `mk_node node[MK_NODE_CELLS(4, 29, 255)];`, with the numbers of the configuration. It
 * holds secrets, and must not move or be copied. */
typedef struct {
    mk_workspace opaque;
} mk_node;

#define MK_NODE_CELLS(neighbours, payload, message_size)                                           \
    ((MK_NODE_FIXED_SIZE + ((size_t)(neighbours) + 1) * MK_NODE_PEER_SIZE + (payload) +            \
      2 * (size_t)(message_size)) /                                                                \
     sizeof(mk_node))
#define MK_NODE_FIXED_SIZE                                                                         \
    (1702 + 224 * MK_HANDSHAKE_COMB + 124 * sizeof(void *) + (sizeof(void *) > 4 ? 32 : 0) +       \
     MK_CHECKED_BYTES)
#define MK_NODE_PEER_SIZE 82

/* The numbers are part of the API. Ignore a kind that you do not know. */
typedef enum {
    MK_NODE_CONNECTED = 1,      /* a new session with `peer`, which has `role` */
    MK_NODE_CONNECT_FAILED = 2, /* of mk_node_connect */
    MK_NODE_DISCONNECTED = 3,   /* `peer` was revoked, or its place was needed */
    MK_NODE_MESSAGE = 4,        /* `data` from `peer`, which has `role` */
    MK_NODE_SENT = 5,           /* `peer` has acknowledged the oldest message of mk_node_send */
    MK_NODE_SEND_FAILED = 6,    /* it has not, though the message may have arrived */
    MK_NODE_REPORT_STORED = 7,  /* reading `number` is on the station's disk */
    MK_NODE_REPORT_SENT = 8,    /* unconfirmed reading `number` has left, or has been given up */
    MK_NODE_COMMAND = 9,        /* `data` is the station's command `number` */
    MK_NODE_REVOCATIONS = 10,   /* revocation list `number` is in force */
    MK_NODE_ADDRESSED_COMMAND = 11, /* `data` is for this node alone (node_commands.h) */
    MK_NODE_STATION_REACHED = 12,   /* these two are in node_updates.h */
    MK_NODE_UPDATE_READY = 13
} mk_node_event_kind;

typedef struct {
    mk_node_event_kind kind;
    uint32_t peer;
    uint32_t number;
    uint8_t role;
    const uint8_t *data; /* valid until the handler returns */
    size_t length;
} mk_node_event;

/* A frame is on the air for overhead_us + its length * byte_us. Every timeout follows from that, so
 * the whole network has the same figures. Zeros mean a MICA2's CC1000, with no duty cycle. */
typedef struct {
    /* Copies the frame, and starts to send it. MK_PENDING: busy, so it is offered again later. */
    mk_status (*send)(const uint8_t *frame, size_t length, void *context);
    uint8_t payload; /* the longest frame; 0 for the default */
    uint32_t overhead_us;
    uint32_t byte_us;
    uint16_t duty_permille; /* the share of any hour that it may send for; 0 for no limit */
} mk_node_radio;

/* A failure of the storage stops the node. */
typedef mk_storage mk_node_storage;

/* The optional services. A firmware that does not name one does not contain it. */
typedef struct mk_node_service mk_node_service;
typedef mk_node_service mk_node_forwarder;
typedef mk_node_service mk_node_signer;
extern const mk_node_forwarder mk_node_forwarding;
extern const mk_node_signer mk_node_signed_readings;

/* Any further service, with the RAM that its header asks for. mk_node_start clears that RAM. */
typedef struct {
    const mk_node_service *service;
    void *memory;
    size_t memory_size;
} mk_node_option;

/* Zero whatever you do not set: later releases may add fields. It must outlast the node. */
typedef struct {
    mk_node_radio radio;
    mk_node_storage storage;
    uint32_t (*clock_ms)(void *context); /* it may wrap, and must run during sleep */
    /* It may call anything here but mk_node_start, mk_node_poll and mk_node_receive. */
    void (*on_event)(const mk_node_event *event, void *context);
    void *context; /* for all the functions above */

    /* These two are declared with MK_FLASH, in headers that `motekey station` writes. */
    const uint8_t *station_table;
    size_t station_table_length;
    const uint8_t *identity; /* null if a provisioning image put it in the storage */

    const mk_rng *entropy; /* a hardware source, if there is one. It is mixed with the seed */
    const mk_node_forwarder *forwarding; /* &mk_node_forwarding, or null for a leaf */
    const mk_node_signer
        *signed_readings; /* &mk_node_signed_readings, or null to wait for a session */

    uint8_t neighbours;    /* sessions with other nodes, the parent included */
    uint16_t message_size; /* the longest reassembled message; 0 for the default */
    uint8_t is_direct;     /* the gateway is in reach: look for no other parent */
    uint8_t suite;         /* the EDHOC suite to propose, 2 or 3; 0 for 2 */
    uint32_t rekey_after;  /* frames under one key, from 256 to 2^23; 0 for 2^20 */

    const mk_node_option *options;
    uint8_t option_count;

    const uint8_t *spare_key; /* with mk_node_key_rotation: station_spare_key; or else null */
} mk_node_config;

/* Checks the configuration and the identity. mk_node_poll then reads the rest of the storage. */
MK_MUST_CHECK mk_status mk_node_start(mk_node *node, size_t node_size,
                                      const mk_node_config *config);

/* Nothing is due until a frame arrives or the application calls. RAM may now be lost for free. */
#define MK_NODE_IDLE 0xffffffffUL

typedef struct {
    uint32_t sleep_ms;    /* poll again after so long, or after any other call */
    uint8_t is_listening; /* 0: no answer is expected, so the receiver may be switched off */
} mk_node_rest;

/* Does one step of whatever is due. A failure (MK_ERR_STORAGE, MK_ERR_RANDOM) stops the node, and
 * every call repeats it until the next mk_node_start. */
MK_MUST_CHECK mk_status mk_node_poll(mk_node_rest *rest, mk_node *node);

/* Takes a frame from the radio. Only MK_OK says that it was authentic, new and accepted, and no
 * status calls for any action:
 *
 *     MK_PENDING                   not authentic yet: a beacon, or part of a longer exchange
 *     MK_ERR_NOT_FOR_US            for another node, or of no use now
 *     MK_ERR_CIPHERTEXT_MISMATCH   forged or damaged
 *     MK_ERR_REPLAY                seen before, or not yet known to be new
 *     MK_ERR_BUSY, MK_ERR_LENGTH */
MK_MUST_CHECK mk_status mk_node_receive(mk_node *node, const uint8_t *frame, size_t length);

/* To save RAM, a driver may read a frame into the node's own buffer, and pass that to
 * mk_node_receive. Any other call may change or move it. Gives its size, or 0 for a stopped node.
 */
size_t mk_node_lend_buffer(uint8_t **buffer, mk_node *node);

typedef enum {
    MK_NODE_CONFIRMED = 1,  /* repeated until MK_NODE_REPORT_STORED */
    MK_NODE_UNCONFIRMED = 2 /* sent once, which spares the gateway's airtime */
} mk_node_delivery;

/* Sends a reading to the station. The bytes must stay as they are until its event, or until
 * mk_node_cancel_report. MK_ERR_BUSY: the last reading has not had its event. */
MK_MUST_CHECK mk_status mk_node_report(mk_node *node, const uint8_t *reading, size_t length,
                                       mk_node_delivery delivery);

/* Gives up the waiting reading, which may or may not have been stored. */
void mk_node_cancel_report(mk_node *node);

/* Asks the station for commands and revocations. Every confirmed reading does so too. */
void mk_node_refresh(mk_node *node);

/* Starts a handshake with a neighbour. With a session in place, it replaces the keys. */
MK_MUST_CHECK mk_status mk_node_connect(mk_node *node, uint32_t peer);

/* Copies a message for a neighbour. MK_ERR_NO_SESSION: connect first. MK_ERR_BUSY: no room yet. */
MK_MUST_CHECK mk_status mk_node_send(mk_node *node, uint32_t peer, const uint8_t *message,
                                     size_t length);

typedef struct {
    uint32_t id;
    uint32_t parent;   /* if `hops` is not 0 */
    uint8_t hops;      /* to the station; 0 with no parent */
    uint8_t is_joined; /* it has a parent and a session with the station, and takes commands */
} mk_node_place;

void mk_node_locate(mk_node_place *place, const mk_node *node);

MK_END_DECLARATIONS

#endif
