/* What a deployment chooses. `motekey simulate` writes its own copy from its options. */
#ifndef SETTINGS_H
#define SETTINGS_H

/* The same on every node and at the station. These are a MICA2's CC1000. */
#define RADIO_PAYLOAD 29
#define RADIO_OVERHEAD_US 6250
#define RADIO_BYTE_US 417
#define RADIO_DUTY_PERMILLE 0

#define READING_PERIOD_MS 30000

/* A leaf talks to the gateway alone, and is switched off between readings. */
#define IS_LEAF 0

#endif
