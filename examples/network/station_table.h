/* Replace this file with the header that pins your station's key: see docs/simulate.md. With this
 * empty table, mk_node_start refuses to start. */
#include "motekey/base.h"

static const uint8_t station_table[1] MK_FLASH(station_table) = {0};
