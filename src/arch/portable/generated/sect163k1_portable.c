/* The field of sect163k1 in portable C.
 * Written by codegen/: change that, and run `make generate`. */
#include "../../kernel_koblitz.h"

MK_DECLARE_BINARY_KERNELS(sect163k1);

#define MK_FIELD_RUN mk_sect163k1_looped_run
#define MK_FIELD_BITS 163
#define MK_EACH_FIELD_TERM(each) each(7) each(6) each(3) each(0)
#include "../koblitz_field.h"
