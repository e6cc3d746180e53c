#include "../stack.h"

#ifdef MK_CORE_AVR
/* A third of the flash that an array of variable length takes. The stack pointer's second half is
 * written before an interrupt can follow the write to SREG. */
void mk_wipe_stack(size_t depth) {
    uint16_t top;
    __asm__ volatile("in %A[top], __SP_L__\n\t"
                     "in %B[top], __SP_H__\n"
                     "1:\tpush __zero_reg__\n\t"
                     "push __zero_reg__\n\t"
                     "sbiw %[depth], 2\n\t"
                     "brcc 1b\n\t"
                     "in __tmp_reg__, __SREG__\n\t"
                     "cli\n\t"
                     "out __SP_H__, %B[top]\n\t"
                     "out __SREG__, __tmp_reg__\n\t"
                     "out __SP_L__, %A[top]"
                     : [top] "=&r"(top), [depth] "+w"(depth)
                     :
                     : "memory");
}
#endif
