/* All counters that must never repeat, each session's and the readings', stay below one stored
 * ceiling, and start from it after a reboot. It is raised ahead of need, by blocks that double: so
 * a node that wakes for one reading skips few numbers, and a busy one seldom writes. */
#ifndef MK_NET_NODE_COUNTERS_H
#define MK_NET_NODE_COUNTERS_H

#include "state.h"

/* False if the log was written with banks of another size, so that the one just read may be stale.
 */
bool mk_counters_load(mk_state *self);

/* May this value be used? If not, it can be once the log has been idle again. */
bool mk_counters_allow(mk_state *self, uint32_t value);

/* For an idle log. */
bool mk_counters_poll(mk_state *self);

#endif
