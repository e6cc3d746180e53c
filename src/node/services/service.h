/* A service is one thing that a node does over its sessions. The dispatcher knows it only as this
 * row, which lies in flash. docs/architecture.md shows how to add one. */
#ifndef MK_NODE_SERVICES_SERVICE_H
#define MK_NODE_SERVICES_SERVICE_H

#include "../base/events.h"
#include "../link/inbox.h"

/* What a service makes of a free uplink. */
typedef enum {
    MK_OFFER_PASSED, /* it has no request, so the next service may make one */
    MK_OFFER_TAKEN,
    MK_OFFER_HELD /* its request must wait, and so must those of the services after it */
} mk_offer;

#define MK_MESSAGE_BIT(type) (1U << (type))

/* Any function may be null. */
struct mk_node_service {
    uint16_t message_types; /* an MK_MESSAGE_BIT for each type that it receives */
    uint8_t log_tags;       /* bit n: it keeps a record under MK_TAG_SERVICE + n */
    uint16_t log_size;      /* the MK_RECORD_SIZE of each of those at its longest, added up */
    uint8_t features;       /* the MK_FEATURE_ flags by which the station learns of it */
    size_t memory_size;     /* that the application must give it */

    /* Once a boot, when the log and the sessions can be used. */
    void (*load)(mk_state *self);

    /* A whole, new and authentic message. MK_ERR_BUSY makes a neighbour send it again later. */
    mk_status (*receive)(mk_state *self, const mk_message *message);

    /* A frame from the air that is neither sealed nor a handshake's, a beacon or a notice.
     * MK_ERR_NOT_FOR_US passes it on to the next service. */
    mk_status (*receive_frame)(mk_state *self, const uint8_t *frame, size_t length);

    /* Does what is due, and says whether it did anything. A service that did nothing waits for a
     * timer, a frame, or another module that is still at work. */
    bool (*poll)(mk_state *self);

    /* The uplink is free, so it may call mk_uplink_request. */
    mk_offer (*request)(mk_state *self);

    void (*hear)(mk_state *self, mk_signal signal);
};

static inline mk_offer mk_offer_of(bool has_requested) {
    return has_requested ? MK_OFFER_TAKEN : MK_OFFER_HELD;
}

/* For a service that the configuration's `options` are known to have. */
static inline const mk_node_option *mk_service_option(const mk_node_config *config,
                                                      const mk_node_service *service) {
    const mk_node_option *option = config->options;
    while (option->service != service) {
        option++;
    }
    return option;
}

/* The memory that the configuration's `options` give this service, or null if they lack it. */
static inline void *mk_service_memory(const mk_node_config *config,
                                      const mk_node_service *service) {
    for (uint8_t i = 0; i < config->option_count; i++) {
        if (config->options[i].service == service) {
            return config->options[i].memory;
        }
    }
    return NULL;
}

#endif
