/* Installs an update, if there is a good one, and judges the running slot. */
#ifndef BOOT_H
#define BOOT_H

#include <stdint.h>

/* Two image_verdicts: the running slot's in the low byte, and the update's in the high. The
 * application may be started only if the low byte is 0. */
uint16_t boot(void);

#endif
