#include "../stack.h"

#if !defined(MK_CORE_AVR) && MK_CORE_HAS_VARIABLE_FRAMES
void mk_wipe_stack(size_t depth) {
    uint32_t area[depth / sizeof(uint32_t) + 1];
    mk_wipe(area, sizeof area);
}
#endif
