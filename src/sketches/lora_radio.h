/* Raw LoRa frames through RadioLib, on an SX1276 or an SX1262. This is not LoRaWAN.
 * This folder is not part of the API. Copy what you need of it into your own sketch. */
#ifndef MK_SKETCHES_LORA_RADIO_H
#define MK_SKETCHES_LORA_RADIO_H

#include "../motekey.h"

#include <RadioLib.h>

enum LoraMode { LORA_ASLEEP, LORA_LISTENING, LORA_SENDING };

static PhysicalLayer *lora_chip;
static LoraMode lora_mode;
static volatile bool lora_has_news; /* one pin says both "sent" and "received" */

static void lora_note_news() { lora_has_news = true; }

/* 125 kHz, rate 4/5, 8 symbols of preamble and a CRC, as the station's presets assume. */
template <class Chip> bool lora_start(Chip &chip, float megahertz, uint8_t spreading, int8_t dbm) {
    ConfigLoRa_t settings;
    settings.frequency = megahertz;
    settings.bandwidth = 125;
    settings.spreadingFactor = spreading;
    settings.codingRate = 5;
    settings.power = dbm;
    settings.preambleLength = 8;
    lora_chip = &chip;
    if (chip.begin(settings) != RADIOLIB_ERR_NONE) {
        return false;
    }
    lora_chip->setPacketReceivedAction(lora_note_news);
    return lora_chip->sleep() == RADIOLIB_ERR_NONE;
}

/* A frame that is on its way out is left to finish. */
inline void lora_listen(bool is_wanted) {
    LoraMode mode = is_wanted ? LORA_LISTENING : LORA_ASLEEP;
    if (lora_mode != mode && lora_mode != LORA_SENDING) {
        lora_mode = mode;
        lora_chip->standby();
        is_wanted ? lora_chip->startReceive() : lora_chip->sleep();
    }
}

/* For mk_node_radio. */
inline mk_status lora_send(const uint8_t *frame, size_t length, void *) {
    if (lora_mode == LORA_SENDING || lora_has_news) {
        return MK_PENDING;
    }
    lora_chip->standby();
    lora_has_news = false;
    bool has_started = lora_chip->startTransmit(frame, length) == RADIOLIB_ERR_NONE;
    lora_mode = has_started ? LORA_SENDING : LORA_ASLEEP;
    return MK_OK; /* one that did not start is as good as lost on the air */
}

/* Call it often. Returns the length of a frame that has arrived whole, or 0. */
inline size_t lora_receive(uint8_t *frame, size_t size) {
    if (!lora_has_news) {
        return 0;
    }
    lora_has_news = false;
    size_t length = 0;
    if (lora_mode == LORA_SENDING) {
        lora_chip->finishTransmit();
    } else if (lora_mode == LORA_LISTENING) {
        length = lora_chip->getPacketLength();
        if (length == 0 || length > size ||
            lora_chip->readData(frame, length) != RADIOLIB_ERR_NONE) {
            length = 0;
        }
    }
    lora_mode = LORA_ASLEEP;
    lora_listen(true);
    return length;
}

/* For mk_rng: the receiver's noise. Nobody vouches for its quality, so it only adds to the seed. */
inline mk_status lora_noise(uint8_t *out, size_t size, void *) {
    if (lora_mode == LORA_SENDING) {
        return MK_PENDING;
    }
    lora_chip->standby();
    for (size_t i = 0; i < size; i++) {
        out[i] = lora_chip->randomByte();
    }
    lora_has_news = false;
    lora_mode = LORA_ASLEEP;
    return MK_OK;
}

#endif
