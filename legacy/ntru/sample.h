/* Polynomials from hashes: EESS #1's IGF-2 and MGF-TP-1, with libntru's counters and bit order.
 *
 * Both discard candidates. In decryption their seeds are secrets that an attacker can steer, so
 * here they look at a fixed number of candidates, and note a flaw if too few were good. */
#ifndef MK_NTRU_SAMPLE_H
#define MK_NTRU_SAMPLE_H

#include "job.h"

/* Prepares for mk_ntru_sample_places. The caller then writes a seed of `text_length` bytes, one to
 * each entry of `wide`, where mk_ntru_text_size entries have been zeroed. */
void mk_ntru_sample_start(mk_ntru_job *job, const mk_ntru_shape *shape_in_flash,
                          uint16_t text_length, uint8_t text_bound);
size_t mk_ntru_text_size(const mk_ntru_job *job);

/* A stage that fills `places`, unless the list is longer than t's. For a shape with one factor it
 * also leaves these marks in `sum`, and 0 elsewhere. */
enum { MK_NTRU_MARK_MINUS = 2, MK_NTRU_MARK_PLUS = 3 };
mk_status mk_ntru_sample_places(mk_task *task);

/* Stages that hash `sum` modulo 4, and leave the mask's trits in `wide`. */
#define MK_NTRU_MASK_STAGES mk_ntru_seed_mask, mk_ntru_draw_mask, mk_ntru_spread_mask
mk_status mk_ntru_seed_mask(mk_task *task);
mk_status mk_ntru_draw_mask(mk_task *task);
mk_status mk_ntru_spread_mask(mk_task *task);

#endif
