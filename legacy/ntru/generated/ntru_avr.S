/* NTRU's products.
 * Written by codegen/: change that, and run `make generate`. */
#include "arch/assembly.h"

#if defined(MK_CORE_AVR)
#include "arch/avr/assembly.h"

MK_FUNCTION(mk_ntru_add_rotations)
	push r2
	push r3
	push r4
	push r5
	push r6
	push r7
	push r8
	push r9
	push r10
	push r11
	push r12
	push r13
	push r14
	push r15
	push r16
	push r17
	push r28
	push r29
	movw r30, r24
	ldd r26, Z+6
	ldd r27, Z+7
	mov r1, r26
	bst r27, 0
	ldd r24, Z+2
	ldd r25, Z+3
	clr r22
	clr r23
0:
	ldd r2, Z+14
	and r2, r2
	breq 3f
	ldd r26, Z+0
	ldd r27, Z+1
	add r26, r22
	adc r27, r23
	add r26, r22
	adc r27, r23
	ld r2, X+
	ld r3, X+
	ld r4, X+
	ld r5, X+
	ld r6, X+
	ld r7, X+
	ld r8, X+
	ld r9, X+
	ld r10, X+
	ld r11, X+
	ld r12, X+
	ld r13, X+
	ld r14, X+
	ld r15, X+
	ld r16, X+
	ld r17, X+
	ld r18, X+
	ld r19, X+
	ld r20, X+
	ld r21, X+
	rjmp 4f
3:
	clr r3
	movw r4, r2
	movw r6, r2
	movw r8, r2
	movw r10, r2
	movw r12, r2
	movw r14, r2
	movw r16, r2
	movw r18, r2
	movw r20, r2
4:
	ldd r28, Z+4
	ldd r29, Z+5
	ldd r0, Z+8
	lsl r0
	ldd r26, Z+4
	add r0, r26
	push r30
	push r31
	rjmp 2f
1:
	ld r26, Y+
	ld r27, Y+
	movw r30, r22
	sub r30, r26
	sbc r31, r27
	sbc r26, r26
	ldi r27, 0
	bld r27, 0
	and r27, r26
	and r26, r1
	add r30, r26
	adc r31, r27
	add r30, r30
	adc r31, r31
	add r30, r24
	adc r31, r25
	ld r26, Z+
	sub r2, r26
	ld r26, Z+
	sbc r3, r26
	ld r26, Z+
	sub r4, r26
	ld r26, Z+
	sbc r5, r26
	ld r26, Z+
	sub r6, r26
	ld r26, Z+
	sbc r7, r26
	ld r26, Z+
	sub r8, r26
	ld r26, Z+
	sbc r9, r26
	ld r26, Z+
	sub r10, r26
	ld r26, Z+
	sbc r11, r26
	ld r26, Z+
	sub r12, r26
	ld r26, Z+
	sbc r13, r26
	ld r26, Z+
	sub r14, r26
	ld r26, Z+
	sbc r15, r26
	ld r26, Z+
	sub r16, r26
	ld r26, Z+
	sbc r17, r26
	ld r26, Z+
	sub r18, r26
	ld r26, Z+
	sbc r19, r26
	ld r26, Z+
	sub r20, r26
	ld r26, Z+
	sbc r21, r26
2:
	cp r28, r0
	brne 1b
	pop r31
	pop r30
	ldd r0, Z+10
	lsl r0
	ldd r26, Z+4
	add r0, r26
	push r30
	push r31
	rjmp 2f
1:
	ld r26, Y+
	ld r27, Y+
	movw r30, r22
	sub r30, r26
	sbc r31, r27
	sbc r26, r26
	ldi r27, 0
	bld r27, 0
	and r27, r26
	and r26, r1
	add r30, r26
	adc r31, r27
	add r30, r30
	adc r31, r31
	add r30, r24
	adc r31, r25
	ld r26, Z+
	add r2, r26
	ld r26, Z+
	adc r3, r26
	ld r26, Z+
	add r4, r26
	ld r26, Z+
	adc r5, r26
	ld r26, Z+
	add r6, r26
	ld r26, Z+
	adc r7, r26
	ld r26, Z+
	add r8, r26
	ld r26, Z+
	adc r9, r26
	ld r26, Z+
	add r10, r26
	ld r26, Z+
	adc r11, r26
	ld r26, Z+
	add r12, r26
	ld r26, Z+
	adc r13, r26
	ld r26, Z+
	add r14, r26
	ld r26, Z+
	adc r15, r26
	ld r26, Z+
	add r16, r26
	ld r26, Z+
	adc r17, r26
	ld r26, Z+
	add r18, r26
	ld r26, Z+
	adc r19, r26
	ld r26, Z+
	add r20, r26
	ld r26, Z+
	adc r21, r26
2:
	cp r28, r0
	brne 1b
	pop r31
	pop r30
	ldd r26, Z+0
	ldd r27, Z+1
	add r26, r22
	adc r27, r23
	add r26, r22
	adc r27, r23
	st X+, r2
	st X+, r3
	st X+, r4
	st X+, r5
	st X+, r6
	st X+, r7
	st X+, r8
	st X+, r9
	st X+, r10
	st X+, r11
	st X+, r12
	st X+, r13
	st X+, r14
	st X+, r15
	st X+, r16
	st X+, r17
	st X+, r18
	st X+, r19
	st X+, r20
	st X+, r21
	subi r22, lo8(-10)
	sbci r23, hi8(-10)
	ldd r26, Z+6
	ldd r27, Z+7
	cp r22, r26
	cpc r23, r27
	brsh 5f
	rjmp 0b
5:
	pop r29
	pop r28
	pop r17
	pop r16
	pop r15
	pop r14
	pop r13
	pop r12
	pop r11
	pop r10
	pop r9
	pop r8
	pop r7
	pop r6
	pop r5
	pop r4
	pop r3
	pop r2
	clr r1
	ret
MK_END(mk_ntru_add_rotations)
MK_FUNCTION(mk_ntru_dot_reversed)
	movw r26, r24
	movw r30, r20
	clr r24
	mov r20, r22
	andi r20, 7
	rjmp 2f
1:
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
2:
	subi r20, 1
	brsh 1b
	lsr r23
	ror r22
	lsr r22
	lsr r22
	rjmp 4f
3:
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
	ld r18, X+
	ld r19, -Z
	mul r18, r19
	add r24, r0
4:
	subi r22, 1
	brsh 3b
	clr r1
	ret
MK_END(mk_ntru_dot_reversed)
#endif
