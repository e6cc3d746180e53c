/* The field of sect233k1 in portable C.
 * Written by codegen/: change that, and run `make generate`. */
#include "../../kernel_koblitz.h"

MK_DECLARE_BINARY_KERNELS(sect233k1);

#define MK_FIELD_RUN mk_sect233k1_looped_run
#define MK_FIELD_BITS 233
#define MK_EACH_FIELD_TERM(each) each(74) each(0)
#include "../koblitz_field.h"
