#ifndef MK_NTRU_INVERT_H
#define MK_NTRU_INVERT_H

#include "job.h"

/* One step of inverting `sum` modulo x^n - 1 and a prime, 2 or 3. For 3 its coefficients must be
 * from -1 to 1. The inverse comes out as packed trits, and a flaw is noted if there is none. */
mk_status mk_ntru_invert_step(uint8_t *inverse, mk_ntru_job *job, uint8_t prime);

#endif
