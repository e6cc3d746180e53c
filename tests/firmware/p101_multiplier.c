/* Stands in for a back end that multiplies by itself, and counts its products. */
#include "p101/p101_choices.h"

static size_t products;

mk_status test_multiply(mk_task *task) {
    mk_status status = mk_ladder(task);
    products += status == MK_OK;
    return status;
}

size_t test_products(void) { return products; }
