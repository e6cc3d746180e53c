#include "../stack.h"

#if !defined(MK_CORE_AVR) && MK_CORE_HAS_VARIABLE_FRAMES
/* Unoptimised, GCC leaves wide gaps in a frame whose size varies. */
#ifdef __OPTIMIZE__
#define WIPED(depth) (depth)
#else
#define WIPED(depth) (0 * sizeof(depth) + MK_STACK_CURVE(0)) /* the deepest there */
#endif

void mk_wipe_stack(size_t depth) {
    /* A multiple of the stack's alignment, or padding would keep what lay there. */
    uint32_t area[(WIPED(depth) / 16 + 1) * 4];
    mk_wipe(area, sizeof area);
}
#endif
