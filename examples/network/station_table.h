/* Replace this file with the one that `motekey station init` writes. With this empty table,
 * mk_node_start refuses to start. */
#include "motekey/base.h"

#define STATION_PAYLOAD 29
#define STATION_OVERHEAD_US 6250UL
#define STATION_BYTE_US 417UL
#define STATION_DUTY_PERMILLE 0

static const uint8_t station_table[1] MK_FLASH(station_table) = {0};
