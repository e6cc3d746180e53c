/* Arithmetic modulo 2^255 - 19.
 * Written by codegen/: change that, and run `make generate`. */
#include "../../assembly.h"

#if defined(MK_CORE_ARMV7EM)
.syntax unified
.thumb

.section .text.mk_armv7em_curve25519_mul, "ax", %progbits
.balign 4
.type mk_armv7em_curve25519_mul, %function
mk_armv7em_curve25519_mul:
	push {r0, r1, lr}
	sub sp, #44
	ldm r0, {r12, lr}
	ldm r1, {r10, r11}
	umull r8, r7, r12, r10
	mov r6, #0x0
	umaal r7, r6, r12, r11
	ldrd r4, r5, [r1, #8]
	mov r3, #0x0
	umaal r6, r3, r12, r4
	mov r2, #0x0
	umaal r3, r2, r12, r5
	mov r12, #0x0
	umaal r7, r12, lr, r10
	umaal r6, r12, lr, r11
	umaal r3, r12, lr, r4
	umaal r2, r12, lr, r5
	ldrd r1, lr, [r0, #8]
	strd r8, r7, [sp, #0]
	mov r7, #0x0
	umaal r6, r7, r1, r10
	umaal r3, r7, r1, r11
	umaal r2, r7, r1, r4
	umaal r12, r7, r1, r5
	mov r8, #0x0
	umaal r3, r8, lr, r10
	umaal r2, r8, lr, r11
	umaal r12, r8, lr, r4
	umaal r7, r8, lr, r5
	ldr lr, [r0, #16]
	mov r1, #0x0
	umaal r2, r1, lr, r10
	umaal r12, r1, lr, r11
	umaal r7, r1, lr, r4
	umaal r8, r1, lr, r5
	strd r6, r3, [sp, #8]
	ldrd r3, lr, [r0, #20]
	mov r6, #0x0
	umaal r12, r6, r3, r10
	umaal r7, r6, r3, r11
	umaal r8, r6, r3, r4
	umaal r1, r6, r3, r5
	mov r3, #0x0
	umaal r7, r3, lr, r10
	umaal r8, r3, lr, r11
	umaal r1, r3, lr, r4
	umaal r6, r3, lr, r5
	ldr lr, [r0, #28]
	mov r5, #0x0
	umaal r8, r5, lr, r10
	umaal r1, r5, lr, r11
	umaal r6, r5, lr, r4
	ldr r11, [sp, #48]
	strd r1, r6, [sp, #16]
	add r10, r11, #12
	ldm r10, {r0, r1, r4, r6, r10}
	umaal r3, r5, lr, r0
	ldr lr, [sp, #44]
	ldm lr, {r0, lr}
	str r5, [sp, #24]
	mov r5, #0x0
	umaal r2, r5, r0, r1
	umaal r12, r5, r0, r4
	umaal r7, r5, r0, r6
	umaal r8, r5, r0, r10
	mov r11, #0x0
	umaal r12, r11, lr, r1
	umaal r7, r11, lr, r4
	umaal r8, r11, lr, r6
	umaal r5, r11, lr, r10
	ldr lr, [sp, #44]
	ldrd r0, lr, [lr, #8]
	strd r2, r12, [sp, #28]
	mov r12, #0x0
	umaal r7, r12, r0, r1
	umaal r8, r12, r0, r4
	umaal r5, r12, r0, r6
	umaal r11, r12, r0, r10
	mov r0, #0x0
	umaal r8, r0, lr, r1
	umaal r5, r0, lr, r4
	umaal r11, r0, lr, r6
	umaal r12, r0, lr, r10
	ldr lr, [sp, #44]
	ldrd r2, lr, [lr, #16]
	strd r8, r7, [sp, #36]
	ldrd r7, r8, [sp, #16]
	umaal r7, r5, r2, r1
	umaal r11, r5, r2, r4
	umaal r12, r5, r2, r6
	umaal r0, r5, r2, r10
	umaal r8, r11, lr, r1
	umaal r12, r11, lr, r4
	umaal r0, r11, lr, r6
	umaal r5, r11, lr, r10
	ldr lr, [sp, #44]
	ldrd r2, lr, [lr, #24]
	umaal r3, r12, r2, r1
	umaal r0, r12, r2, r4
	umaal r5, r12, r2, r6
	umaal r11, r12, r2, r10
	ldr r2, [sp, #24]
	umaal r2, r0, lr, r1
	umaal r5, r0, lr, r4
	umaal r11, r0, lr, r6
	umaal r12, r0, lr, r10
	mov lr, #0x26
	ldrd r6, r10, [sp, #36]
	mov r4, #0x0
	umaal r6, r4, lr, r0
	adds r6, r6, r6
	adcs r4, r4, r4
	mov r1, #0x13
	mul r4, r4, r1
	lsr r6, r6, #1
	ldm sp, {r0, r1}
	umaal r0, r4, lr, r7
	umaal r1, r4, lr, r8
	ldrd r7, r8, [sp, #8]
	umaal r7, r4, lr, r3
	umaal r8, r4, lr, r2
	ldrd r2, r3, [sp, #28]
	umaal r2, r4, lr, r5
	umaal r3, r4, lr, r11
	umaal r10, r4, lr, r12
	adds r6, r6, r4
	add sp, #52
	pop {pc}
.size mk_armv7em_curve25519_mul, . - mk_armv7em_curve25519_mul

.section .text.mk_curve25519_mul, "ax", %progbits
.balign 4
.global mk_curve25519_mul
.type mk_curve25519_mul, %function
mk_curve25519_mul:
	push {r4-r8, r10, r11, lr}
	push {r0}
	add r0, r1, #0
	add r1, r2, #0
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #0]
	stm r4, {r0, r1, r7, r8}
	strd r2, r3, [r4, #16]
	strd r10, r6, [r4, #24]
	add sp, #4
	pop {r4-r8, r10, r11, pc}
.size mk_curve25519_mul, . - mk_curve25519_mul

.section .text.mk_armv7em_curve25519_sqr, "ax", %progbits
.balign 4
.type mk_armv7em_curve25519_sqr, %function
mk_armv7em_curve25519_sqr:
	push {r0, lr}
	sub sp, #28
	ldm r0, {r10, r11, r12, lr}
	umull r8, r7, r10, r10
	umull r6, r5, r10, r11
	adds r6, r6, r6
	mov r4, #0x0
	umaal r6, r7, r4, r4
	mov r3, r4
	umaal r5, r3, r10, r12
	adcs r5, r5, r5
	umaal r5, r7, r11, r11
	umull r2, r1, r10, lr
	umaal r3, r2, r11, r12
	adcs r3, r3, r3
	umaal r3, r7, r4, r4
	strd r8, r6, [sp, #0]
	strd r5, r3, [sp, #8]
	ldrd r3, r5, [r0, #16]
	umaal r1, r2, r10, r3
	umaal r1, r4, r11, lr
	adcs r1, r1, r1
	umaal r1, r7, r12, r12
	umaal r2, r4, r10, r5
	umull r6, r8, r11, r3
	umaal r2, r6, r12, lr
	adcs r2, r2, r2
	str r1, [sp, #16]
	mov r1, #0x0
	umaal r2, r7, r1, r1
	str r2, [sp, #20]
	ldr r2, [r0, #24]
	umaal r8, r6, r10, r2
	umaal r4, r8, r11, r5
	umaal r4, r1, r12, r3
	adcs r4, r4, r4
	umaal r4, r7, lr, lr
	str r4, [sp, #24]
	ldr r4, [r0, #28]
	umaal r8, r1, r10, r4
	umaal r6, r8, r11, r2
	umull r10, r0, r12, r5
	umaal r6, r10, lr, r3
	adcs r6, r6, r6
	mov r3, #0x0
	umaal r6, r7, r3, r3
	umaal r0, r10, r11, r4
	umaal r8, r0, r12, r2
	umaal r1, r8, lr, r5
	adcs r1, r1, r1
	ldr r11, [sp, #28]
	ldr r11, [r11, #16]
	umaal r1, r7, r11, r11
	umaal r0, r8, r12, r4
	umaal r10, r0, lr, r2
	mov r12, r3
	umaal r10, r12, r11, r5
	adcs r10, r10, r10
	umaal r10, r7, r3, r3
	umaal r0, r12, lr, r4
	umaal r8, r0, r11, r2
	adcs r8, r8, r8
	umaal r8, r7, r5, r5
	umaal r12, r0, r11, r4
	mov lr, r3
	umaal r12, lr, r5, r2
	adcs r12, r12, r12
	umaal r12, r7, r3, r3
	umaal r0, lr, r5, r4
	adcs r0, r0, r0
	umaal r0, r7, r2, r2
	mov r11, r3
	umaal lr, r11, r2, r4
	adcs lr, lr, lr
	umaal lr, r7, r3, r3
	adcs r11, r11, r11
	umaal r11, r7, r4, r4
	adcs r7, r7, #0x0
	mov r5, #0x26
	mov r4, r3
	umaal r6, r4, r5, r7
	adds r6, r6, r6
	adcs r4, r4, r4
	mov r7, #0x13
	mul r4, r4, r7
	lsr r6, r6, #1
	ldm sp, {r2, r3, r7}
	umaal r2, r4, r5, r1
	umaal r3, r4, r5, r10
	umaal r7, r4, r5, r8
	ldrd r8, r10, [sp, #12]
	umaal r8, r4, r5, r12
	umaal r10, r4, r5, r0
	ldrd r1, r12, [sp, #20]
	umaal r1, r4, r5, lr
	umaal r12, r4, r5, r11
	adds r6, r6, r4
	add sp, #32
	pop {pc}
.size mk_armv7em_curve25519_sqr, . - mk_armv7em_curve25519_sqr

.section .text.mk_curve25519_sqr, "ax", %progbits
.balign 4
.global mk_curve25519_sqr
.type mk_curve25519_sqr, %function
mk_curve25519_sqr:
	push {r4-r8, r10, r11, lr}
	push {r0}
	add r0, r1, #0
	bl mk_armv7em_curve25519_sqr
	ldr r0, [sp, #0]
	stm r0, {r2, r3, r7, r8, r10}
	strd r1, r12, [r0, #20]
	str r6, [r0, #28]
	add sp, #4
	pop {r4-r8, r10, r11, pc}
.size mk_curve25519_sqr, . - mk_curve25519_sqr

.section .text.mk_curve25519_add, "ax", %progbits
.balign 4
.global mk_curve25519_add
.type mk_curve25519_add, %function
mk_curve25519_add:
	push {r4-r8, r10, r11, lr}
	push {r0}
	mov lr, #0x1
	ldr r12, [r2, #28]
	ldr r11, [r1, #28]
	mov r10, #0x0
	umaal r11, r10, lr, r12
	adds r11, r11, r11
	adcs r10, r10, r10
	mov r12, #0x13
	mul r10, r10, r12
	lsr r11, r11, #1
	ldm r2, {r6, r7, r8, r12}
	ldm r1, {r0, r3, r4, r5}
	umaal r0, r10, lr, r6
	umaal r3, r10, lr, r7
	umaal r4, r10, lr, r8
	umaal r5, r10, lr, r12
	ldrd r8, r12, [r2, #16]
	ldrd r6, r7, [r1, #16]
	umaal r6, r10, lr, r8
	umaal r7, r10, lr, r12
	ldr r12, [r2, #24]
	ldr r8, [r1, #24]
	umaal r8, r10, lr, r12
	adds r11, r11, r10
	ldr r1, [sp, #0]
	stm r1, {r0, r3, r4, r5, r6, r7, r8, r11}
	add sp, #4
	pop {r4-r8, r10, r11, pc}
.size mk_curve25519_add, . - mk_curve25519_add

.section .text.mk_curve25519_sub, "ax", %progbits
.balign 4
.global mk_curve25519_sub
.type mk_curve25519_sub, %function
mk_curve25519_sub:
	push {r4-r8, r10, r11, lr}
	ldm r1, {r3, r4, r5, r6}
	ldm r2, {r7, r8, r10, r11}
	subs r3, r3, r7
	sbcs r4, r4, r8
	sbcs r5, r5, r10
	sbcs r6, r6, r11
	ldrd r7, r8, [r1, #16]
	ldrd r10, r11, [r2, #16]
	sbcs r7, r7, r10
	sbcs r8, r8, r11
	ldrd r10, r11, [r1, #24]
	ldrd r12, lr, [r2, #24]
	sbcs r10, r10, r12
	sbcs r11, r11, lr
	sbc r1, r1, r1
	and r1, r1, #0x26
	subs r3, r3, r1
	sbcs r4, r4, #0x0
	sbcs r5, r5, #0x0
	sbcs r6, r6, #0x0
	sbcs r7, r7, #0x0
	sbcs r8, r8, #0x0
	sbcs r10, r10, #0x0
	sbcs r11, r11, #0x0
	stm r0, {r3, r4, r5, r6, r7, r8, r10, r11}
	pop {r4-r8, r10, r11, pc}
.size mk_curve25519_sub, . - mk_curve25519_sub

.section .text.mk_curve25519_formula_ladder_step, "ax", %progbits
.balign 4
.global mk_curve25519_formula_ladder_step
.type mk_curve25519_formula_ladder_step, %function
mk_curve25519_formula_ladder_step:
	push {r4-r8, r10, r11, lr}
	push {r0}
	sub sp, #180
	mov r1, #0x1
	ldrd r2, r3, [r0, #92]
	ldrd r4, r5, [r0, #60]
	mov r6, r4
	mov r7, #0x0
	umaal r6, r7, r1, r2
	adds r6, r6, r6
	adcs r7, r7, r7
	mov r8, #0x13
	mul r7, r7, r8
	lsr r6, r6, #1
	ldrd r10, r11, [r0, #32]
	mov r12, r10
	umaal r12, r7, r1, r5
	ldrd r8, lr, [r0, #68]
	umaal r11, r7, r1, r8
	strd r12, r11, [sp, #0]
	ldrd r11, r12, [r0, #40]
	umaal r11, r7, r1, lr
	strd r6, r11, [sp, #8]
	ldrd r3, r11, [r0, #76]
	umaal r12, r7, r1, r3
	str r12, [sp, #16]
	ldrd r2, r12, [r0, #48]
	umaal r2, r7, r1, r11
	str r2, [sp, #20]
	ldrd r2, r4, [r0, #84]
	umaal r12, r7, r1, r2
	str r12, [sp, #24]
	ldrd r2, r12, [r0, #56]
	umaal r2, r7, r1, r4
	adds r6, r6, r7
	subs r10, r10, r5
	ldrd r5, r7, [r0, #36]
	sbcs r5, r5, r8
	sbcs r7, r7, lr
	ldrd r8, lr, [r0, #44]
	sbcs r8, r8, r3
	sbcs lr, lr, r11
	ldrd r3, r11, [r0, #52]
	strd r2, r6, [sp, #28]
	ldr r6, [r0, #84]
	sbcs r3, r3, r6
	sbcs r11, r11, r4
	ldrd r4, r6, [r0, #92]
	sbcs r12, r12, r4
	sbc r4, r4, r4
	and r4, r4, #0x26
	subs r10, r10, r4
	sbcs r5, r5, #0x0
	sbcs r7, r7, #0x0
	sbcs r8, r8, #0x0
	sbcs lr, lr, #0x0
	sbcs r3, r3, #0x0
	sbcs r11, r11, #0x0
	sbcs r12, r12, #0x0
	ldr r4, [r0, #156]
	strd r11, r12, [sp, #36]
	ldrd r2, r12, [r0, #124]
	mov r11, #0x0
	umaal r2, r11, r1, r4
	adds r2, r2, r2
	adcs r11, r11, r11
	strd lr, r3, [sp, #44]
	mov r3, #0x13
	mul r11, r11, r3
	lsr r2, r2, #1
	umaal r6, r11, r1, r12
	ldrd r3, lr, [r0, #132]
	strd r7, r8, [sp, #52]
	ldrd r7, r8, [r0, #100]
	umaal r7, r11, r1, r3
	umaal r8, r11, r1, lr
	strd r7, r8, [sp, #60]
	ldrd r7, r8, [r0, #140]
	strd r10, r5, [sp, #68]
	ldrd r5, r10, [r0, #108]
	umaal r5, r11, r1, r7
	umaal r10, r11, r1, r8
	strd r5, r10, [sp, #76]
	ldrd r5, r10, [r0, #148]
	strd r2, r6, [sp, #84]
	ldrd r4, r6, [r0, #116]
	umaal r4, r11, r1, r5
	umaal r6, r11, r1, r10
	adds r2, r2, r11
	ldrd r1, r11, [r0, #96]
	subs r1, r1, r12
	sbcs r11, r11, r3
	ldrd r3, r12, [r0, #104]
	sbcs r3, r3, lr
	sbcs r12, r12, r7
	ldrd r7, lr, [r0, #112]
	sbcs r7, r7, r8
	sbcs lr, lr, r5
	ldrd r5, r8, [r0, #120]
	sbcs r5, r5, r10
	ldr r10, [r0, #156]
	sbcs r8, r8, r10
	sbc r10, r10, r10
	and r10, r10, #0x26
	subs r1, r1, r10
	sbcs r11, r11, #0x0
	sbcs r3, r3, #0x0
	sbcs r12, r12, #0x0
	sbcs r7, r7, #0x0
	sbcs lr, lr, #0x0
	sbcs r5, r5, #0x0
	sbcs r8, r8, #0x0
	ldr r10, [sp, #88]
	strd r5, r8, [sp, #92]
	ldrd r0, r8, [sp, #68]
	strd r7, lr, [sp, #100]
	umull r5, lr, r10, r0
	strd r3, r12, [sp, #108]
	umull r7, r12, r10, r8
	strd r1, r11, [sp, #116]
	ldrd r3, r11, [sp, #52]
	strd r2, r5, [sp, #124]
	umull r1, r5, r10, r3
	strd r4, r6, [sp, #132]
	umull r2, r6, r10, r11
	ldrd r4, r10, [sp, #60]
	umaal lr, r7, r4, r0
	umaal r1, r7, r4, r8
	umaal r2, r7, r4, r3
	umaal r6, r7, r4, r11
	umaal r12, r1, r10, r0
	umaal r2, r1, r10, r8
	umaal r6, r1, r10, r3
	umaal r7, r1, r10, r11
	ldrd r4, r10, [sp, #76]
	umaal r5, r2, r4, r0
	umaal r6, r2, r4, r8
	umaal r7, r2, r4, r3
	umaal r1, r2, r4, r11
	mov r4, #0x0
	umaal r6, r4, r10, r0
	umaal r7, r4, r10, r8
	umaal r1, r4, r10, r3
	umaal r2, r4, r10, r11
	strd r12, r5, [sp, #140]
	ldrd r5, r10, [sp, #132]
	mov r12, #0x0
	umaal r7, r12, r5, r0
	umaal r1, r12, r5, r8
	umaal r2, r12, r5, r3
	umaal r4, r12, r5, r11
	mov r5, #0x0
	umaal r1, r5, r10, r0
	umaal r2, r5, r10, r8
	umaal r4, r5, r10, r3
	umaal r12, r5, r10, r11
	ldr r10, [sp, #124]
	strd r1, lr, [sp, #148]
	mov lr, #0x0
	umaal r2, lr, r10, r0
	umaal r4, lr, r10, r8
	umaal r12, lr, r10, r3
	umaal r5, lr, r10, r11
	ldr r11, [sp, #88]
	ldrd r3, r8, [sp, #44]
	mov r0, #0x0
	umaal r6, r0, r11, r3
	umaal r7, r0, r11, r8
	strd r12, r5, [sp, #156]
	strd lr, r6, [sp, #164]
	ldrd r6, r10, [sp, #36]
	umaal r1, r0, r11, r6
	umaal r2, r0, r11, r10
	ldrd r11, lr, [sp, #60]
	mov r5, #0x0
	umaal r7, r5, r11, r3
	umaal r1, r5, r11, r8
	umaal r2, r5, r11, r6
	umaal r0, r5, r11, r10
	mov r11, #0x0
	umaal r1, r11, lr, r3
	umaal r2, r11, lr, r8
	umaal r0, r11, lr, r6
	umaal r5, r11, lr, r10
	strd r7, r1, [sp, #60]
	ldrd r1, lr, [sp, #76]
	mov r7, #0x0
	umaal r2, r7, r1, r3
	umaal r0, r7, r1, r8
	umaal r5, r7, r1, r6
	umaal r11, r7, r1, r10
	umaal r4, r0, lr, r3
	umaal r5, r0, lr, r8
	umaal r11, r0, lr, r6
	umaal r7, r0, lr, r10
	ldrd r1, lr, [sp, #132]
	umaal r12, r5, r1, r3
	umaal r11, r5, r1, r8
	umaal r7, r5, r1, r6
	umaal r0, r5, r1, r10
	strd r4, r12, [sp, #76]
	ldrd r1, r12, [sp, #160]
	umaal r1, r11, lr, r3
	umaal r7, r11, lr, r8
	umaal r0, r11, lr, r6
	umaal r5, r11, lr, r10
	ldrd r4, lr, [sp, #124]
	umaal r12, r7, r4, r3
	umaal r0, r7, r4, r8
	umaal r5, r7, r4, r6
	umaal r11, r7, r4, r10
	mov r4, #0x26
	mov r10, #0x0
	umaal r2, r10, r4, r7
	adds r2, r2, r2
	adcs r10, r10, r10
	mov r7, #0x13
	mul r10, r10, r7
	lsr r2, r2, #1
	ldrd r6, r8, [sp, #76]
	umaal lr, r10, r4, r6
	ldr r6, [sp, #152]
	umaal r6, r10, r4, r8
	ldrd r3, r8, [sp, #140]
	umaal r3, r10, r4, r1
	umaal r8, r10, r4, r12
	ldr r1, [sp, #168]
	umaal r1, r10, r4, r0
	ldrd r0, r12, [sp, #60]
	umaal r0, r10, r4, r5
	umaal r12, r10, r4, r11
	adds r2, r2, r10
	ldrd r5, r10, [sp, #116]
	ldm sp, {r7, r11}
	strd r0, r12, [sp, #60]
	umull r4, r12, r5, r7
	strd r8, r1, [sp, #76]
	umull r0, r1, r5, r11
	strd r6, r3, [sp, #84]
	ldrd r3, r8, [sp, #12]
	strd r2, lr, [sp, #124]
	umull r6, lr, r5, r3
	strd lr, r4, [sp, #132]
	umull r2, r4, r5, r8
	umaal r12, r0, r10, r7
	umaal r6, r0, r10, r11
	umaal r2, r0, r10, r3
	umaal r4, r0, r10, r8
	strd r0, r12, [sp, #140]
	ldrd r10, r12, [sp, #108]
	umaal r1, r6, r10, r7
	umaal r2, r6, r10, r11
	umaal r4, r6, r10, r3
	umaal r0, r6, r10, r8
	umaal lr, r2, r12, r7
	umaal r4, r2, r12, r11
	umaal r0, r2, r12, r3
	umaal r6, r2, r12, r8
	strd r1, lr, [sp, #148]
	ldrd r12, lr, [sp, #100]
	mov r1, #0x0
	umaal r4, r1, r12, r7
	umaal r0, r1, r12, r11
	umaal r6, r1, r12, r3
	umaal r2, r1, r12, r8
	mov r12, #0x0
	umaal r0, r12, lr, r7
	umaal r6, r12, lr, r11
	umaal r2, r12, lr, r3
	umaal r1, r12, lr, r8
	ldrd r10, lr, [sp, #92]
	mov r5, #0x0
	umaal r6, r5, r10, r7
	umaal r2, r5, r10, r11
	umaal r1, r5, r10, r3
	umaal r12, r5, r10, r8
	mov r10, #0x0
	umaal r2, r10, lr, r7
	umaal r1, r10, lr, r11
	umaal r12, r10, lr, r3
	umaal r5, r10, lr, r8
	ldrd r3, r8, [sp, #116]
	strd r5, r10, [sp, #156]
	add lr, sp, #20
	ldm lr, {r7, r10, r11, lr}
	mov r5, #0x0
	umaal r4, r5, r3, r7
	umaal r0, r5, r3, r10
	umaal r6, r5, r3, r11
	umaal r2, r5, r3, lr
	mov r3, #0x0
	umaal r0, r3, r8, r7
	umaal r6, r3, r8, r10
	umaal r2, r3, r8, r11
	umaal r5, r3, r8, lr
	strd r4, r0, [sp, #116]
	ldrd r0, r8, [sp, #108]
	mov r4, #0x0
	umaal r6, r4, r0, r7
	umaal r2, r4, r0, r10
	umaal r5, r4, r0, r11
	umaal r3, r4, r0, lr
	mov r0, #0x0
	umaal r2, r0, r8, r7
	umaal r5, r0, r8, r10
	umaal r3, r0, r8, r11
	umaal r4, r0, r8, lr
	strd r2, r6, [sp, #108]
	ldrd r6, r8, [sp, #100]
	umaal r1, r5, r6, r7
	umaal r3, r5, r6, r10
	umaal r4, r5, r6, r11
	umaal r0, r5, r6, lr
	umaal r12, r3, r8, r7
	umaal r4, r3, r8, r10
	umaal r0, r3, r8, r11
	umaal r5, r3, r8, lr
	ldrd r6, r8, [sp, #92]
	ldrd r2, r8, [sp, #156]
	umaal r2, r4, r6, r7
	umaal r0, r4, r6, r10
	umaal r5, r4, r6, r11
	umaal r3, r4, r6, lr
	ldr r6, [sp, #96]
	umaal r8, r0, r6, r7
	umaal r5, r0, r6, r10
	umaal r3, r0, r6, r11
	umaal r4, r0, r6, lr
	mov r6, #0x26
	ldrd r11, lr, [sp, #108]
	mov r10, #0x0
	umaal r11, r10, r6, r0
	adds r11, r11, r11
	adcs r10, r10, r10
	mov r0, #0x13
	mul r10, r10, r0
	lsr r11, r11, #1
	ldr r7, [sp, #136]
	umaal r7, r10, r6, r1
	ldrd r0, r1, [sp, #144]
	umaal r0, r10, r6, r12
	umaal r1, r10, r6, r2
	ldr r2, [sp, #152]
	umaal r2, r10, r6, r8
	ldrd r8, r12, [sp, #116]
	umaal r8, r10, r6, r5
	umaal r12, r10, r6, r3
	umaal lr, r10, r6, r4
	adds r11, r11, r10
	mov r3, #0x1
	ldrd r4, r5, [sp, #124]
	mov r10, r11
	mov r6, #0x0
	umaal r10, r6, r3, r4
	adds r10, r10, r10
	adcs r6, r6, r6
	mov r4, #0x13
	mul r6, r6, r4
	lsr r10, r10, #1
	strd r7, r11, [sp, #92]
	umaal r7, r6, r3, r5
	ldrd r4, r11, [sp, #84]
	strd r0, r7, [sp, #100]
	umaal r0, r6, r3, r4
	strd r1, r0, [sp, #108]
	umaal r1, r6, r3, r11
	ldrd r0, r7, [sp, #76]
	strd r2, r1, [sp, #116]
	umaal r2, r6, r3, r0
	strd r8, r2, [sp, #132]
	umaal r8, r6, r3, r7
	ldrd r1, r2, [sp, #60]
	strd r12, r8, [sp, #140]
	umaal r12, r6, r3, r1
	strd lr, r12, [sp, #148]
	umaal lr, r6, r3, r2
	adds r10, r10, r6
	ldr r3, [sp, #92]
	subs r3, r3, r5
	ldr r5, [sp, #100]
	sbcs r5, r5, r4
	ldr r4, [sp, #108]
	sbcs r4, r4, r11
	ldrd r6, r11, [sp, #116]
	sbcs r6, r6, r0
	strd lr, r10, [sp, #84]
	ldrd r0, r10, [sp, #132]
	sbcs r0, r0, r7
	ldr r7, [sp, #140]
	sbcs r7, r7, r1
	ldr r1, [sp, #148]
	sbcs r1, r1, r2
	ldr r2, [sp, #96]
	ldr lr, [sp, #124]
	sbcs r2, r2, lr
	sbc lr, lr, lr
	and lr, lr, #0x26
	subs r3, r3, lr
	sbcs r5, r5, #0x0
	sbcs r4, r4, #0x0
	sbcs r6, r6, #0x0
	sbcs r0, r0, #0x0
	sbcs r7, r7, #0x0
	sbcs r1, r1, #0x0
	sbcs r2, r2, #0x0
	ldr lr, [sp, #104]
	strd r1, r2, [sp, #60]
	umull r2, r1, lr, lr
	strd r0, r7, [sp, #76]
	ldr r7, [sp, #112]
	strd r4, r6, [sp, #92]
	umull r0, r6, lr, r7
	adds r0, r0, r0
	mov r4, #0x0
	umaal r0, r1, r4, r4
	umaal r6, r4, lr, r11
	adcs r6, r6, r6
	umaal r6, r1, r7, r7
	strd r3, r5, [sp, #124]
	umull r5, r3, lr, r10
	umaal r4, r5, r7, r11
	adcs r4, r4, r4
	strd r0, r6, [sp, #156]
	mov r6, #0x0
	umaal r4, r1, r6, r6
	umaal r3, r5, lr, r8
	umaal r3, r6, r7, r10
	adcs r3, r3, r3
	umaal r3, r1, r11, r11
	umaal r5, r6, lr, r12
	strd r4, r3, [sp, #164]
	umull r0, r3, r7, r8
	umaal r5, r0, r11, r10
	adcs r5, r5, r5
	mov r4, #0x0
	umaal r5, r1, r4, r4
	strd r2, r5, [sp, #172]
	ldrd r2, r5, [sp, #84]
	umaal r3, r0, lr, r2
	umaal r6, r3, r7, r12
	umaal r6, r4, r11, r8
	adcs r6, r6, r6
	umaal r6, r1, r10, r10
	umaal r3, r4, lr, r5
	umaal r0, r3, r7, r2
	strd r4, r6, [sp, #100]
	umull lr, r6, r11, r12
	umaal r0, lr, r10, r8
	adcs r0, r0, r0
	mov r8, #0x0
	umaal r0, r1, r8, r8
	umaal r6, lr, r7, r5
	umaal r3, r6, r11, r2
	umaal r4, r3, r10, r12
	adcs r4, r4, r4
	ldr r7, [sp, #144]
	umaal r4, r1, r7, r7
	umaal r6, r3, r11, r5
	umaal lr, r6, r10, r2
	mov r11, r8
	umaal lr, r11, r7, r12
	adcs lr, lr, lr
	umaal lr, r1, r8, r8
	umaal r6, r11, r10, r5
	umaal r3, r6, r7, r2
	adcs r3, r3, r3
	umaal r3, r1, r12, r12
	umaal r11, r6, r7, r5
	mov r7, r8
	umaal r11, r7, r12, r2
	adcs r11, r11, r11
	umaal r11, r1, r8, r8
	umaal r6, r7, r12, r5
	adcs r6, r6, r6
	umaal r6, r1, r2, r2
	mov r10, r8
	umaal r7, r10, r2, r5
	adcs r7, r7, r7
	umaal r7, r1, r8, r8
	adcs r10, r10, r10
	umaal r10, r1, r5, r5
	adcs r1, r1, #0x0
	mov r2, #0x26
	mov r5, r8
	umaal r0, r5, r2, r1
	adds r0, r0, r0
	adcs r5, r5, r5
	mov r1, #0x13
	mul r5, r5, r1
	lsr r0, r0, #1
	ldrd r1, r12, [sp, #172]
	umaal r1, r5, r2, r4
	ldrd r4, r8, [sp, #156]
	umaal r4, r5, r2, lr
	umaal r8, r5, r2, r3
	ldrd r3, lr, [sp, #164]
	umaal r3, r5, r2, r11
	umaal lr, r5, r2, r6
	umaal r12, r5, r2, r7
	ldr r6, [sp, #104]
	umaal r6, r5, r2, r10
	adds r0, r0, r5
	ldr r5, [sp, #180]
	strd r1, r4, [r5, #96]
	strd r8, r3, [r5, #104]
	strd lr, r12, [r5, #112]
	strd r6, r0, [r5, #120]
	ldrd r0, r1, [sp, #124]
	umull r3, r4, r0, r0
	umull r6, r7, r0, r1
	adds r6, r6, r6
	mov r8, #0x0
	umaal r6, r4, r8, r8
	ldrd r10, r11, [sp, #92]
	mov r12, r8
	umaal r7, r12, r0, r10
	adcs r7, r7, r7
	umaal r7, r4, r1, r1
	umull lr, r2, r0, r11
	umaal r12, lr, r1, r10
	adcs r12, r12, r12
	umaal r12, r4, r8, r8
	strd r7, r12, [sp, #84]
	ldrd r5, r12, [sp, #76]
	umaal r2, lr, r0, r5
	umaal r2, r8, r1, r11
	adcs r2, r2, r2
	umaal r2, r4, r10, r10
	umaal lr, r8, r0, r12
	strd r6, r2, [sp, #100]
	umull r7, r2, r1, r5
	umaal lr, r7, r10, r11
	adcs lr, lr, lr
	mov r6, #0x0
	umaal lr, r4, r6, r6
	strd r3, lr, [sp, #108]
	ldrd r3, lr, [sp, #60]
	umaal r2, r7, r0, r3
	umaal r8, r2, r1, r12
	umaal r8, r6, r10, r5
	adcs r8, r8, r8
	umaal r8, r4, r11, r11
	umaal r2, r6, r0, lr
	umaal r7, r2, r1, r3
	strd r6, r8, [sp, #116]
	umull r0, r8, r10, r12
	umaal r7, r0, r11, r5
	adcs r7, r7, r7
	mov r5, #0x0
	umaal r7, r4, r5, r5
	umaal r8, r0, r1, lr
	umaal r2, r8, r10, r3
	umaal r6, r2, r11, r12
	adcs r6, r6, r6
	ldr r1, [sp, #76]
	umaal r6, r4, r1, r1
	umaal r8, r2, r10, lr
	umaal r0, r8, r11, r3
	mov r10, r5
	umaal r0, r10, r1, r12
	adcs r0, r0, r0
	umaal r0, r4, r5, r5
	umaal r8, r10, r11, lr
	umaal r2, r8, r1, r3
	adcs r2, r2, r2
	umaal r2, r4, r12, r12
	umaal r10, r8, r1, lr
	mov r1, r5
	umaal r10, r1, r12, r3
	adcs r10, r10, r10
	umaal r10, r4, r5, r5
	umaal r8, r1, r12, lr
	adcs r8, r8, r8
	umaal r8, r4, r3, r3
	mov r11, r5
	umaal r1, r11, r3, lr
	adcs r1, r1, r1
	umaal r1, r4, r5, r5
	adcs r11, r11, r11
	umaal r11, r4, lr, lr
	adcs r4, r4, #0x0
	mov r3, #0x26
	mov r12, r5
	umaal r7, r12, r3, r4
	adds r7, r7, r7
	adcs r12, r12, r12
	mov r4, #0x13
	mul r12, r12, r4
	lsr r7, r7, #1
	ldrd r4, lr, [sp, #108]
	umaal r4, r12, r3, r6
	ldrd r5, r6, [sp, #100]
	umaal r5, r12, r3, r0
	strd r4, r5, [sp, #60]
	ldrd r0, r5, [sp, #84]
	umaal r0, r12, r3, r2
	umaal r5, r12, r3, r10
	umaal r6, r12, r3, r8
	umaal lr, r12, r3, r1
	ldr r1, [sp, #120]
	umaal r1, r12, r3, r11
	adds r7, r7, r12
	ldr r2, [sp, #180]
	ldm r2, {r8, r10}
	umull r11, r12, r4, r8
	strd r7, r11, [sp, #76]
	umull r3, r11, r4, r10
	strd lr, r1, [sp, #84]
	ldrd r1, r7, [r2, #8]
	strd r5, r6, [sp, #92]
	umull lr, r6, r4, r1
	strd r0, r6, [sp, #100]
	umull r5, r6, r4, r7
	ldr r4, [sp, #64]
	umaal r12, r3, r4, r8
	umaal lr, r3, r4, r10
	umaal r5, r3, r4, r1
	umaal r6, r3, r4, r7
	umaal r11, lr, r0, r8
	umaal r5, lr, r0, r10
	umaal r6, lr, r0, r1
	umaal r3, lr, r0, r7
	strd r12, r11, [sp, #108]
	ldrd r0, r12, [sp, #92]
	ldr r4, [sp, #104]
	umaal r4, r5, r0, r8
	umaal r6, r5, r0, r10
	umaal r3, r5, r0, r1
	umaal lr, r5, r0, r7
	mov r11, #0x0
	umaal r6, r11, r12, r8
	umaal r3, r11, r12, r10
	umaal lr, r11, r12, r1
	umaal r5, r11, r12, r7
	strd r6, r4, [sp, #116]
	ldrd r4, r12, [sp, #84]
	mov r0, #0x0
	umaal r3, r0, r4, r8
	umaal lr, r0, r4, r10
	umaal r5, r0, r4, r1
	umaal r11, r0, r4, r7
	mov r4, #0x0
	umaal lr, r4, r12, r8
	umaal r5, r4, r12, r10
	umaal r11, r4, r12, r1
	umaal r0, r4, r12, r7
	ldr r12, [sp, #76]
	mov r2, #0x0
	umaal r5, r2, r12, r8
	umaal r11, r2, r12, r10
	umaal r0, r2, r12, r1
	umaal r4, r2, r12, r7
	ldrd r1, r7, [sp, #60]
	ldr r8, [sp, #180]
	ldrd r10, r12, [r8, #16]
	strd r4, r2, [sp, #124]
	mov r2, #0x0
	umaal r6, r2, r1, r10
	umaal r3, r2, r1, r12
	strd r0, r6, [sp, #132]
	ldrd r4, r6, [r8, #24]
	umaal lr, r2, r1, r4
	umaal r5, r2, r1, r6
	mov r1, #0x0
	umaal r3, r1, r7, r10
	umaal lr, r1, r7, r12
	umaal r5, r1, r7, r4
	umaal r2, r1, r7, r6
	ldr r7, [sp, #100]
	mov r8, #0x0
	umaal lr, r8, r7, r10
	umaal r5, r8, r7, r12
	umaal r2, r8, r7, r4
	umaal r1, r8, r7, r6
	strd r3, lr, [sp, #60]
	ldrd r7, lr, [sp, #92]
	mov r3, #0x0
	umaal r5, r3, r7, r10
	umaal r2, r3, r7, r12
	umaal r1, r3, r7, r4
	umaal r8, r3, r7, r6
	umaal r11, r2, lr, r10
	umaal r1, r2, lr, r12
	umaal r8, r2, lr, r4
	umaal r3, r2, lr, r6
	ldrd r7, lr, [sp, #84]
	umaal r0, r1, r7, r10
	umaal r8, r1, r7, r12
	umaal r3, r1, r7, r4
	umaal r2, r1, r7, r6
	strd r11, r0, [sp, #92]
	ldrd r0, r7, [sp, #124]
	umaal r0, r8, lr, r10
	umaal r3, r8, lr, r12
	umaal r2, r8, lr, r4
	umaal r1, r8, lr, r6
	ldrd r11, lr, [sp, #76]
	umaal r7, r3, r11, r10
	umaal r2, r3, r11, r12
	umaal r1, r3, r11, r4
	umaal r8, r3, r11, r6
	mov r4, #0x26
	mov r6, #0x0
	umaal r5, r6, r4, r3
	adds r5, r5, r5
	adcs r6, r6, r6
	mov r3, #0x13
	mul r6, r6, r3
	lsr r5, r5, #1
	ldrd r10, r11, [sp, #92]
	umaal lr, r6, r4, r10
	ldrd r10, r12, [sp, #108]
	umaal r10, r6, r4, r11
	umaal r12, r6, r4, r0
	ldr r0, [sp, #120]
	umaal r0, r6, r4, r7
	ldr r7, [sp, #136]
	umaal r7, r6, r4, r2
	ldrd r2, r11, [sp, #60]
	umaal r2, r6, r4, r1
	umaal r11, r6, r4, r8
	adds r5, r5, r6
	ldr r1, [sp, #180]
	strd lr, r10, [r1, #128]
	strd r12, r0, [r1, #136]
	strd r7, r2, [r1, #144]
	strd r11, r5, [r1, #152]
	ldrd r0, r2, [sp, #68]
	umull r5, r6, r0, r0
	umull r7, r8, r0, r2
	adds r7, r7, r7
	mov r10, #0x0
	umaal r7, r6, r10, r10
	ldrd r11, r12, [sp, #52]
	mov lr, r10
	umaal r8, lr, r0, r11
	adcs r8, r8, r8
	umaal r8, r6, r2, r2
	umull r1, r3, r0, r12
	umaal lr, r1, r2, r11
	adcs lr, lr, lr
	umaal lr, r6, r10, r10
	strd r8, lr, [sp, #60]
	ldrd r4, lr, [sp, #44]
	umaal r3, r1, r0, r4
	umaal r3, r10, r2, r12
	adcs r3, r3, r3
	umaal r3, r6, r11, r11
	umaal r1, r10, r0, lr
	strd r7, r3, [sp, #76]
	umull r8, r3, r2, r4
	umaal r1, r8, r11, r12
	adcs r1, r1, r1
	mov r7, #0x0
	umaal r1, r6, r7, r7
	str r1, [sp, #8]
	str r5, [sp, #84]
	ldrd r1, r5, [sp, #36]
	umaal r3, r8, r0, r1
	umaal r10, r3, r2, lr
	umaal r10, r7, r11, r4
	adcs r10, r10, r10
	umaal r10, r6, r12, r12
	umaal r3, r7, r0, r5
	umaal r8, r3, r2, r1
	strd r7, r10, [sp, #88]
	umull r0, r10, r11, lr
	umaal r8, r0, r12, r4
	adcs r8, r8, r8
	mov r4, #0x0
	umaal r8, r6, r4, r4
	umaal r10, r0, r2, r5
	umaal r3, r10, r11, r1
	umaal r7, r3, r12, lr
	adcs r7, r7, r7
	ldr r2, [sp, #44]
	umaal r7, r6, r2, r2
	umaal r10, r3, r11, r5
	umaal r0, r10, r12, r1
	mov r11, r4
	umaal r0, r11, r2, lr
	adcs r0, r0, r0
	umaal r0, r6, r4, r4
	umaal r10, r11, r12, r5
	umaal r3, r10, r2, r1
	adcs r3, r3, r3
	umaal r3, r6, lr, lr
	umaal r11, r10, r2, r5
	mov r2, r4
	umaal r11, r2, lr, r1
	adcs r11, r11, r11
	umaal r11, r6, r4, r4
	umaal r10, r2, lr, r5
	adcs r10, r10, r10
	umaal r10, r6, r1, r1
	mov r12, r4
	umaal r2, r12, r1, r5
	adcs r2, r2, r2
	umaal r2, r6, r4, r4
	adcs r12, r12, r12
	umaal r12, r6, r5, r5
	adcs r6, r6, #0x0
	mov r1, #0x26
	mov r5, r4
	umaal r8, r5, r1, r6
	adds r8, r8, r8
	adcs r5, r5, r5
	mov r6, #0x13
	mul r5, r5, r6
	lsr r8, r8, #1
	ldr lr, [sp, #84]
	umaal lr, r5, r1, r7
	ldrd r6, r7, [sp, #76]
	umaal r6, r5, r1, r0
	strd lr, r6, [sp, #36]
	ldrd r0, r6, [sp, #60]
	umaal r0, r5, r1, r3
	umaal r6, r5, r1, r11
	umaal r7, r5, r1, r10
	ldrd r3, r10, [sp, #8]
	umaal r3, r5, r1, r2
	ldr r2, [sp, #92]
	umaal r2, r5, r1, r12
	adds r8, r8, r5
	ldm sp, {r5, r11}
	umull r12, r1, r5, r5
	strd r2, r8, [sp, #44]
	umull lr, r8, r5, r11
	adds lr, lr, lr
	umaal lr, r1, r4, r4
	umaal r8, r4, r5, r10
	adcs r8, r8, r8
	umaal r8, r1, r11, r11
	strd r7, r3, [sp, #52]
	ldrd r2, r3, [sp, #16]
	strd r0, r6, [sp, #60]
	umull r7, r6, r5, r2
	umaal r4, r7, r11, r10
	adcs r4, r4, r4
	mov r0, #0x0
	umaal r4, r1, r0, r0
	umaal r6, r7, r5, r3
	umaal r6, r0, r11, r2
	adcs r6, r6, r6
	umaal r6, r1, r10, r10
	strd r4, r6, [sp, #68]
	ldrd r4, r6, [sp, #24]
	umaal r7, r0, r5, r4
	strd lr, r8, [sp, #76]
	umull r8, lr, r11, r3
	umaal r7, r8, r10, r2
	adcs r7, r7, r7
	strd r0, r12, [sp, #84]
	mov r12, #0x0
	umaal r7, r1, r12, r12
	umaal lr, r8, r5, r6
	umaal r0, lr, r11, r4
	umaal r0, r12, r10, r3
	adcs r0, r0, r0
	umaal r0, r1, r2, r2
	strd r7, r0, [sp, #92]
	ldr r0, [sp, #32]
	umaal lr, r12, r5, r0
	umaal r8, lr, r11, r6
	umull r5, r7, r10, r4
	umaal r8, r5, r2, r3
	adcs r8, r8, r8
	mov r3, #0x0
	umaal r8, r1, r3, r3
	umaal r7, r5, r11, r0
	umaal lr, r7, r10, r6
	umaal r12, lr, r2, r4
	adcs r12, r12, r12
	ldr r11, [sp, #20]
	umaal r12, r1, r11, r11
	umaal r7, lr, r10, r0
	umaal r5, r7, r2, r6
	mov r10, r3
	umaal r5, r10, r11, r4
	adcs r5, r5, r5
	umaal r5, r1, r3, r3
	umaal r7, r10, r2, r0
	umaal lr, r7, r11, r6
	adcs lr, lr, lr
	umaal lr, r1, r4, r4
	umaal r10, r7, r11, r0
	mov r2, r3
	umaal r10, r2, r4, r6
	adcs r10, r10, r10
	umaal r10, r1, r3, r3
	umaal r7, r2, r4, r0
	adcs r7, r7, r7
	umaal r7, r1, r6, r6
	mov r4, r3
	umaal r2, r4, r6, r0
	adcs r2, r2, r2
	umaal r2, r1, r3, r3
	adcs r4, r4, r4
	umaal r4, r1, r0, r0
	adcs r1, r1, #0x0
	mov r0, #0x26
	mov r6, r3
	umaal r8, r6, r0, r1
	adds r8, r8, r8
	adcs r6, r6, r6
	mov r1, #0x13
	mul r6, r6, r1
	lsr r8, r8, #1
	ldrd r1, r11, [sp, #88]
	umaal r1, r6, r0, r12
	ldrd r3, r12, [sp, #76]
	umaal r3, r6, r0, r5
	umaal r12, r6, r0, lr
	ldrd r5, lr, [sp, #68]
	umaal r5, r6, r0, r10
	umaal lr, r6, r0, r7
	umaal r11, r6, r0, r2
	ldr r2, [sp, #96]
	umaal r2, r6, r0, r4
	adds r8, r8, r6
	ldrd r4, r6, [sp, #36]
	subs r7, r1, r4
	sbcs r10, r3, r6
	str r3, [sp, #0]
	str r1, [sp, #4]
	ldrd r1, r3, [sp, #60]
	sbcs r0, r12, r1
	str r12, [sp, #8]
	sbcs r12, r5, r3
	str r5, [sp, #12]
	ldrd r3, r5, [sp, #52]
	sbcs r1, lr, r3
	str lr, [sp, #16]
	sbcs lr, r11, r5
	strd lr, r11, [sp, #20]
	ldrd r5, r11, [sp, #44]
	sbcs r3, r2, r5
	strd r3, r2, [sp, #28]
	sbcs r2, r8, r11
	strd r2, r8, [sp, #68]
	sbc r8, r8, r8
	and r8, r8, #0x26
	subs r7, r7, r8
	sbcs r10, r10, #0x0
	sbcs r0, r0, #0x0
	sbcs r12, r12, #0x0
	sbcs r1, r1, #0x0
	sbcs lr, lr, #0x0
	sbcs r3, r3, #0x0
	sbcs r2, r2, #0x0
	mov r8, #0x1db
	lsl r8, r8, #8
	orr r8, r8, #0x42
	mov r5, #0x0
	umaal r11, r5, r8, r2
	adds r11, r11, r11
	adcs r5, r5, r5
	strd r3, r2, [sp, #76]
	mov r2, #0x13
	mul r5, r5, r2
	lsr r11, r11, #1
	umaal r4, r5, r8, r7
	umaal r6, r5, r8, r10
	strd r6, r10, [sp, #84]
	ldrd r2, r10, [sp, #60]
	umaal r2, r5, r8, r0
	umaal r10, r5, r8, r12
	strd r0, r12, [sp, #92]
	ldrd r0, r12, [sp, #52]
	umaal r0, r5, r8, r1
	umaal r12, r5, r8, lr
	strd r0, r12, [sp, #100]
	ldr r12, [sp, #44]
	umaal r12, r5, r8, r3
	adds r11, r11, r5
	umull r5, r8, r7, r4
	umull r0, r3, r7, r6
	str r11, [sp, #20]
	str r12, [sp, #28]
	umull r11, r12, r7, r2
	str lr, [sp, #68]
	str r1, [sp, #108]
	umull lr, r1, r7, r10
	str r7, [sp, #112]
	str r12, [sp, #116]
	ldrd r7, r12, [sp, #88]
	umaal r8, r0, r7, r4
	umaal r11, r0, r7, r6
	umaal lr, r0, r7, r2
	umaal r1, r0, r7, r10
	umaal r3, r11, r12, r4
	umaal lr, r11, r12, r6
	umaal r1, r11, r12, r2
	umaal r0, r11, r12, r10
	ldrd r7, r12, [sp, #96]
	ldr r12, [sp, #116]
	umaal r12, lr, r7, r4
	umaal r1, lr, r7, r6
	umaal r0, lr, r7, r2
	umaal r11, lr, r7, r10
	strd r3, r12, [sp, #116]
	ldrd r7, r12, [sp, #108]
	mov r3, #0x0
	umaal r1, r3, r7, r4
	umaal r0, r3, r7, r6
	umaal r11, r3, r7, r2
	umaal lr, r3, r7, r10
	ldr r7, [sp, #68]
	strd r5, r8, [sp, #124]
	mov r8, #0x0
	umaal r0, r8, r7, r4
	umaal r11, r8, r7, r6
	umaal lr, r8, r7, r2
	umaal r3, r8, r7, r10
	ldrd r5, r7, [sp, #76]
	mov r12, #0x0
	umaal r11, r12, r5, r4
	umaal lr, r12, r5, r6
	umaal r3, r12, r5, r2
	umaal r8, r12, r5, r10
	mov r5, #0x0
	umaal lr, r5, r7, r4
	umaal r3, r5, r7, r6
	umaal r8, r5, r7, r2
	umaal r12, r5, r7, r10
	ldrd r2, r4, [sp, #112]
	ldrd r6, r10, [sp, #100]
	mov r4, #0x0
	umaal r1, r4, r2, r6
	umaal r0, r4, r2, r10
	ldr r7, [sp, #28]
	umaal r11, r4, r2, r7
	strd r5, r1, [sp, #132]
	ldr r1, [sp, #20]
	umaal lr, r4, r2, r1
	ldrd r2, r5, [sp, #88]
	strd r8, r12, [sp, #140]
	mov r12, #0x0
	umaal r0, r12, r2, r6
	umaal r11, r12, r2, r10
	umaal lr, r12, r2, r7
	umaal r4, r12, r2, r1
	mov r2, #0x0
	umaal r11, r2, r5, r6
	umaal lr, r2, r5, r10
	umaal r4, r2, r5, r7
	umaal r12, r2, r5, r1
	ldr r5, [sp, #96]
	strd r0, r11, [sp, #84]
	mov r11, #0x0
	umaal lr, r11, r5, r6
	umaal r4, r11, r5, r10
	umaal r12, r11, r5, r7
	umaal r2, r11, r5, r1
	ldr r5, [sp, #108]
	umaal r3, r4, r5, r6
	umaal r12, r4, r5, r10
	umaal r2, r4, r5, r7
	umaal r11, r4, r5, r1
	ldr r5, [sp, #68]
	umaal r8, r12, r5, r6
	umaal r2, r12, r5, r10
	umaal r11, r12, r5, r7
	umaal r4, r12, r5, r1
	ldrd r0, r5, [sp, #76]
	strd r3, r8, [sp, #92]
	ldr r8, [sp, #144]
	umaal r8, r2, r0, r6
	umaal r11, r2, r0, r10
	umaal r4, r2, r0, r7
	umaal r12, r2, r0, r1
	ldrd r0, r3, [sp, #132]
	umaal r0, r11, r5, r6
	umaal r4, r11, r5, r10
	umaal r12, r11, r5, r7
	umaal r2, r11, r5, r1
	mov r10, #0x26
	mov r7, #0x0
	umaal lr, r7, r10, r11
	adds lr, lr, lr
	adcs r7, r7, r7
	mov r1, #0x13
	mul r7, r7, r1
	lsr lr, lr, #1
	ldrd r5, r6, [sp, #92]
	ldrd r1, r11, [sp, #124]
	umaal r1, r7, r10, r5
	umaal r11, r7, r10, r6
	ldrd r5, r6, [sp, #116]
	umaal r5, r7, r10, r8
	umaal r6, r7, r10, r0
	umaal r3, r7, r10, r4
	ldrd r0, r4, [sp, #84]
	umaal r0, r7, r10, r12
	umaal r4, r7, r10, r2
	adds lr, lr, r7
	ldr r2, [sp, #180]
	strd r1, r11, [r2, #64]
	strd r5, r6, [r2, #72]
	strd r3, r0, [r2, #80]
	strd r4, lr, [r2, #88]
	ldrd r0, r1, [sp, #4]
	ldrd r3, r4, [sp, #36]
	umull r5, r6, r0, r3
	umull r7, r8, r0, r4
	ldrd r11, r12, [sp, #60]
	umull lr, r10, r0, r11
	strd r10, r5, [sp, #76]
	umull r2, r5, r0, r12
	ldr r0, [sp, #0]
	umaal r6, r7, r0, r3
	umaal lr, r7, r0, r4
	umaal r2, r7, r0, r11
	umaal r5, r7, r0, r12
	umaal r8, lr, r1, r3
	umaal r2, lr, r1, r4
	umaal r5, lr, r1, r11
	umaal r7, lr, r1, r12
	strd r6, r8, [sp, #84]
	ldrd r6, r8, [sp, #12]
	umaal r10, r2, r6, r3
	umaal r5, r2, r6, r4
	umaal r7, r2, r6, r11
	umaal lr, r2, r6, r12
	mov r6, #0x0
	umaal r5, r6, r8, r3
	umaal r7, r6, r8, r4
	umaal lr, r6, r8, r11
	umaal r2, r6, r8, r12
	ldr r8, [sp, #24]
	strd r5, r10, [sp, #92]
	mov r10, #0x0
	umaal r7, r10, r8, r3
	umaal lr, r10, r8, r4
	umaal r2, r10, r8, r11
	umaal r6, r10, r8, r12
	ldr r8, [sp, #32]
	mov r1, #0x0
	umaal lr, r1, r8, r3
	umaal r2, r1, r8, r4
	umaal r6, r1, r8, r11
	umaal r10, r1, r8, r12
	ldr r8, [sp, #72]
	mov r0, #0x0
	umaal r2, r0, r8, r3
	umaal r6, r0, r8, r4
	umaal r10, r0, r8, r11
	umaal r1, r0, r8, r12
	ldrd r11, r12, [sp, #4]
	ldrd r3, r4, [sp, #52]
	mov r8, #0x0
	umaal r5, r8, r11, r3
	umaal r7, r8, r11, r4
	strd r0, r5, [sp, #36]
	ldrd r0, r5, [sp, #44]
	umaal lr, r8, r11, r0
	umaal r2, r8, r11, r5
	ldr r11, [sp, #0]
	strd r10, r1, [sp, #60]
	mov r1, #0x0
	umaal r7, r1, r11, r3
	umaal lr, r1, r11, r4
	umaal r2, r1, r11, r0
	umaal r8, r1, r11, r5
	mov r11, #0x0
	umaal lr, r11, r12, r3
	umaal r2, r11, r12, r4
	umaal r8, r11, r12, r0
	umaal r1, r11, r12, r5
	strd r7, lr, [sp, #0]
	ldrd r12, lr, [sp, #12]
	mov r7, #0x0
	umaal r2, r7, r12, r3
	umaal r8, r7, r12, r4
	umaal r1, r7, r12, r0
	umaal r11, r7, r12, r5
	umaal r6, r8, lr, r3
	umaal r1, r8, lr, r4
	umaal r11, r8, lr, r0
	umaal r7, r8, lr, r5
	ldr r12, [sp, #24]
	umaal r10, r1, r12, r3
	umaal r11, r1, r12, r4
	umaal r7, r1, r12, r0
	umaal r8, r1, r12, r5
	ldrd r12, lr, [sp, #32]
	strd r6, r10, [sp, #8]
	ldr r10, [sp, #64]
	umaal r10, r11, r12, r3
	umaal r7, r11, r12, r4
	umaal r8, r11, r12, r0
	umaal r1, r11, r12, r5
	ldr r12, [sp, #72]
	umaal lr, r7, r12, r3
	umaal r8, r7, r12, r4
	umaal r1, r7, r12, r0
	umaal r11, r7, r12, r5
	mov r12, #0x26
	mov r5, #0x0
	umaal r2, r5, r12, r7
	adds r2, r2, r2
	adcs r5, r5, r5
	mov r0, #0x13
	mul r5, r5, r0
	lsr r2, r2, #1
	ldrd r0, r3, [sp, #80]
	umaal r0, r5, r12, r6
	ldr r4, [sp, #12]
	umaal r3, r5, r12, r4
	ldr r4, [sp, #88]
	umaal r4, r5, r12, r10
	ldr r6, [sp, #96]
	umaal r6, r5, r12, lr
	ldr r7, [sp, #40]
	umaal r7, r5, r12, r8
	ldm sp, {r8, r10}
	umaal r8, r5, r12, r1
	umaal r10, r5, r12, r11
	adds r2, r2, r5
	ldr r1, [sp, #180]
	add r5, r1, #32
	stm r5, {r0, r3, r4, r6, r7, r8, r10}
	str r2, [r1, #60]
	add sp, #184
	pop {r4-r8, r10, r11, pc}
.size mk_curve25519_formula_ladder_step, . - mk_curve25519_formula_ladder_step

.section .text.mk_curve25519_formula_double, "ax", %progbits
.balign 4
.global mk_curve25519_formula_double
.type mk_curve25519_formula_double, %function
mk_curve25519_formula_double:
	push {r4-r8, r10, r11, lr}
	push {r0}
	sub sp, #40
	mov r1, #0x1
	add r5, r0, #28
	ldm r5, {r2, r3, r4, r5}
	ldr r6, [r0, #60]
	mov r7, #0x0
	umaal r6, r7, r1, r2
	adds r6, r6, r6
	adcs r7, r7, r7
	mov r2, #0x13
	mul r7, r7, r2
	lsr r6, r6, #1
	ldm r0, {r8, r10, r11}
	umaal r3, r7, r1, r8
	umaal r4, r7, r1, r10
	umaal r5, r7, r1, r11
	ldrd r8, r10, [r0, #12]
	ldrd r11, r12, [r0, #44]
	umaal r11, r7, r1, r8
	umaal r12, r7, r1, r10
	ldrd r8, r10, [r0, #20]
	ldrd r2, lr, [r0, #52]
	umaal r2, r7, r1, r8
	umaal lr, r7, r1, r10
	adds r6, r6, r7
	add r7, r0, #96
	stm r7, {r3, r4, r5, r11, r12}
	strd r2, lr, [r0, #116]
	str r6, [r0, #124]
	add r0, r0, #96
	bl mk_armv7em_curve25519_sqr
	ldr r0, [sp, #40]
	add r4, r0, #96
	stm r4, {r2, r3, r7, r8, r10}
	strd r1, r12, [r0, #116]
	str r6, [r0, #124]
	bl mk_armv7em_curve25519_sqr
	ldr lr, [sp, #40]
	stm lr, {r2, r3, r7, r8, r10}
	strd r1, r12, [lr, #20]
	str r6, [lr, #28]
	add r0, lr, #32
	bl mk_armv7em_curve25519_sqr
	mov lr, #0x1
	ldr r11, [sp, #40]
	ldr r5, [r11, #28]
	mov r4, r6
	mov r0, #0x0
	umaal r4, r0, lr, r5
	adds r4, r4, r4
	adcs r0, r0, r0
	strd r10, r1, [sp, #0]
	strd r12, r6, [sp, #8]
	mov r6, #0x13
	mul r0, r0, r6
	lsr r4, r4, #1
	ldm r11, {r5, r6}
	strd r2, r7, [sp, #16]
	strd r8, r4, [sp, #24]
	umaal r2, r0, lr, r5
	strd r3, r2, [sp, #32]
	umaal r3, r0, lr, r6
	ldrd r5, r6, [r11, #8]
	umaal r7, r0, lr, r5
	umaal r8, r0, lr, r6
	ldrd r5, r6, [r11, #16]
	umaal r10, r0, lr, r5
	umaal r1, r0, lr, r6
	ldr r6, [r11, #24]
	umaal r12, r0, lr, r6
	adds r4, r4, r0
	add r0, r11, #128
	stm r0, {r2, r3, r7, r8, r10}
	strd r1, r12, [r11, #148]
	str r4, [r11, #156]
	ldrd r0, r4, [sp, #16]
	ldm r11, {r1, r12}
	subs r0, r0, r1
	ldr r1, [sp, #32]
	sbcs r1, r1, r12
	ldrd r10, r12, [r11, #8]
	sbcs r4, r4, r10
	ldr r10, [sp, #24]
	sbcs r10, r10, r12
	ldm sp, {r12, lr}
	sbcs r12, r12, r5
	ldr r5, [r11, #20]
	sbcs lr, lr, r5
	ldrd r5, r8, [sp, #8]
	sbcs r5, r5, r6
	ldr r6, [r11, #28]
	sbcs r8, r8, r6
	sbc r6, r6, r6
	and r6, r6, #0x26
	subs r0, r0, r6
	sbcs r1, r1, #0x0
	sbcs r4, r4, #0x0
	sbcs r10, r10, #0x0
	sbcs r12, r12, #0x0
	sbcs lr, lr, #0x0
	sbcs r5, r5, #0x0
	sbcs r8, r8, #0x0
	stm r11, {r0, r1, r4, r10, r12, lr}
	strd r5, r8, [r11, #24]
	ldrd r0, r1, [r11, #96]
	subs r2, r2, r0
	sbcs r3, r3, r1
	ldrd r0, r1, [r11, #104]
	sbcs r7, r7, r0
	ldrd r0, r4, [r11, #140]
	sbcs r0, r0, r1
	ldrd r1, r5, [r11, #112]
	sbcs r4, r4, r1
	ldrd r1, r6, [r11, #148]
	sbcs r1, r1, r5
	ldrd r5, r8, [r11, #120]
	sbcs r6, r6, r5
	ldr r5, [r11, #156]
	sbcs r5, r5, r8
	sbc r8, r8, r8
	and r8, r8, #0x26
	subs r2, r2, r8
	sbcs r3, r3, #0x0
	sbcs r7, r7, #0x0
	sbcs r0, r0, #0x0
	sbcs r4, r4, #0x0
	sbcs r1, r1, #0x0
	sbcs r6, r6, #0x0
	sbcs r5, r5, #0x0
	strd r2, r3, [r11, #96]
	strd r7, r0, [r11, #104]
	strd r4, r1, [r11, #112]
	strd r6, r5, [r11, #120]
	add r0, r11, #64
	bl mk_armv7em_curve25519_sqr
	mov lr, #0x1
	mov r11, r6
	mov r5, #0x0
	umaal r11, r5, lr, r6
	adds r11, r11, r11
	adcs r5, r5, r5
	mov r6, #0x13
	mul r5, r5, r6
	lsr r11, r11, #1
	mov r0, r2
	umaal r0, r5, lr, r2
	mov r2, r3
	umaal r2, r5, lr, r3
	mov r3, r7
	umaal r3, r5, lr, r7
	mov r4, r8
	umaal r4, r5, lr, r8
	mov r7, r10
	umaal r7, r5, lr, r10
	mov r8, r1
	umaal r8, r5, lr, r1
	mov r1, r12
	umaal r1, r5, lr, r12
	adds r11, r11, r5
	ldr r5, [sp, #40]
	ldr r10, [r5, #28]
	mov r12, #0x0
	umaal r11, r12, lr, r10
	adds r11, r11, r11
	adcs r12, r12, r12
	mul r12, r12, r6
	lsr r11, r11, #1
	ldm r5, {r6, r10}
	umaal r0, r12, lr, r6
	umaal r2, r12, lr, r10
	ldrd r6, r10, [r5, #8]
	umaal r3, r12, lr, r6
	umaal r4, r12, lr, r10
	ldrd r6, r10, [r5, #16]
	umaal r7, r12, lr, r6
	umaal r8, r12, lr, r10
	ldr r6, [r5, #24]
	umaal r1, r12, lr, r6
	adds r11, r11, r12
	add r6, r5, #64
	stm r6, {r0, r2, r3, r4, r7, r8}
	strd r1, r11, [r5, #88]
	add r0, r5, #96
	add r1, r5, #64
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #40]
	strd r0, r1, [r4, #32]
	strd r7, r8, [r4, #40]
	strd r2, r3, [r4, #48]
	strd r10, r6, [r4, #56]
	add r0, r4, #64
	add r1, r4, #0
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #40]
	strd r0, r1, [r4, #64]
	strd r7, r8, [r4, #72]
	strd r2, r3, [r4, #80]
	strd r10, r6, [r4, #88]
	add r0, r4, #0
	add r1, r4, #128
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #40]
	stm r4, {r0, r1, r7, r8}
	strd r2, r3, [r4, #16]
	strd r10, r6, [r4, #24]
	add sp, #44
	pop {r4-r8, r10, r11, pc}
.size mk_curve25519_formula_double, . - mk_curve25519_formula_double

.section .text.mk_curve25519_formula_add, "ax", %progbits
.balign 4
.global mk_curve25519_formula_add
.type mk_curve25519_formula_add, %function
mk_curve25519_formula_add:
	push {r4-r8, r10, r11, lr}
	push {r0}
	sub sp, #16
	add r1, r0, #96
	add r0, r0, #224
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #16]
	strd r0, r1, [r4, #224]
	strd r7, r8, [r4, #232]
	strd r2, r3, [r4, #240]
	strd r10, r6, [r4, #248]
	add r0, r4, #224
	add r1, r4, #128
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #16]
	strd r0, r1, [r4, #224]
	strd r7, r8, [r4, #232]
	strd r2, r3, [r4, #240]
	strd r10, r6, [r4, #248]
	mov r0, #0x1
	ldr r1, [r4, #60]
	add r6, r4, #28
	ldm r6, {r2, r3, r5, r6}
	mov r7, r2
	mov r8, #0x0
	umaal r7, r8, r0, r1
	adds r7, r7, r7
	adcs r8, r8, r8
	mov r10, #0x13
	mul r8, r8, r10
	lsr r7, r7, #1
	ldm r4, {r10, r11, r12, lr}
	umaal r10, r8, r0, r3
	umaal r11, r8, r0, r5
	umaal r12, r8, r0, r6
	add r6, r4, #44
	ldm r6, {r2, r3, r5, r6}
	umaal lr, r8, r0, r2
	strd r10, r11, [sp, #0]
	ldrd r2, r10, [r4, #16]
	ldr r11, [r4, #24]
	umaal r2, r8, r0, r3
	umaal r10, r8, r0, r5
	umaal r11, r8, r0, r6
	adds r7, r7, r8
	ldm sp, {r0, r8}
	strd r0, r8, [r4, #96]
	strd r12, lr, [r4, #104]
	strd r2, r10, [r4, #112]
	strd r11, r7, [r4, #120]
	ldm r4, {r0, r2, r7, r8}
	add lr, r4, #32
	ldm lr, {r10, r11, r12, lr}
	subs r0, r0, r10
	sbcs r2, r2, r11
	sbcs r7, r7, r12
	sbcs r8, r8, lr
	add lr, r4, #16
	ldm lr, {r10, r11, r12, lr}
	sbcs r10, r10, r3
	sbcs r11, r11, r5
	sbcs r12, r12, r6
	sbcs lr, lr, r1
	sbc r1, r1, r1
	and r1, r1, #0x26
	subs r0, r0, r1
	sbcs r2, r2, #0x0
	sbcs r7, r7, #0x0
	sbcs r8, r8, #0x0
	sbcs r10, r10, #0x0
	sbcs r11, r11, #0x0
	sbcs r12, r12, #0x0
	sbcs lr, lr, #0x0
	stm r4, {r0, r2, r7, r8, r10, r11, r12, lr}
	add r0, r4, #0
	add r1, r4, #192
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #16]
	stm r4, {r0, r1, r7, r8}
	strd r2, r3, [r4, #16]
	strd r10, r6, [r4, #24]
	add r0, r4, #96
	add r1, r4, #160
	bl mk_armv7em_curve25519_mul
	ldr r12, [sp, #16]
	ldm r12, {r4, r5, r11, r12}
	subs lr, r0, r4
	sbcs r4, r1, r5
	sbcs r5, r7, r11
	sbcs r11, r8, r12
	strd r7, r8, [sp, #0]
	strd r0, r1, [sp, #8]
	ldr r12, [sp, #16]
	add r12, r12, #16
	ldm r12, {r1, r7, r8, r12}
	sbcs r0, r2, r1
	sbcs r1, r3, r7
	sbcs r7, r10, r8
	sbcs r8, r6, r12
	sbc r12, r12, r12
	and r12, r12, #0x26
	subs lr, lr, r12
	sbcs r4, r4, #0x0
	sbcs r5, r5, #0x0
	sbcs r11, r11, #0x0
	sbcs r0, r0, #0x0
	sbcs r1, r1, #0x0
	sbcs r7, r7, #0x0
	sbcs r8, r8, #0x0
	ldr r12, [sp, #16]
	strd lr, r4, [r12, #96]
	strd r5, r11, [r12, #104]
	strd r0, r1, [r12, #112]
	strd r7, r8, [r12, #120]
	mov r0, #0x1
	ldr r1, [r12, #28]
	mov r4, #0x0
	umaal r6, r4, r0, r1
	adds r6, r6, r6
	adcs r4, r4, r4
	mov r1, #0x13
	mul r4, r4, r1
	lsr r6, r6, #1
	ldm r12, {r5, r7, r8, r11}
	ldrd r1, lr, [sp, #8]
	umaal r1, r4, r0, r5
	umaal lr, r4, r0, r7
	ldm sp, {r5, r7}
	umaal r5, r4, r0, r8
	umaal r7, r4, r0, r11
	ldrd r8, r11, [r12, #16]
	umaal r2, r4, r0, r8
	umaal r3, r4, r0, r11
	ldr r8, [r12, #24]
	umaal r10, r4, r0, r8
	adds r6, r6, r4
	strd r1, lr, [r12, #128]
	strd r5, r7, [r12, #136]
	strd r2, r3, [r12, #144]
	strd r10, r6, [r12, #152]
	ldr r1, [r12, #252]
	ldr r2, [r12, #92]
	mov r3, r2
	mov r4, #0x0
	umaal r3, r4, r0, r1
	adds r3, r3, r3
	adcs r4, r4, r4
	mov r5, #0x13
	mul r4, r4, r5
	lsr r3, r3, #1
	add r8, r12, #224
	ldm r8, {r5, r6, r7, r8}
	add lr, r12, #64
	ldm lr, {r1, r10, r11, lr}
	umaal r1, r4, r0, r5
	umaal r10, r4, r0, r6
	umaal r11, r4, r0, r7
	umaal lr, r4, r0, r8
	ldrd r2, r7, [r12, #240]
	ldr r8, [r12, #248]
	ldrd r5, r6, [r12, #80]
	ldr r8, [r12, #88]
	umaal r5, r4, r0, r2
	umaal r6, r4, r0, r7
	ldr r7, [r12, #248]
	umaal r8, r4, r0, r7
	adds r3, r3, r4
	stm r12, {r1, r10, r11, lr}
	strd r5, r6, [r12, #16]
	strd r8, r3, [r12, #24]
	ldrd r0, r1, [r12, #64]
	ldrd r3, r4, [r12, #224]
	subs r0, r0, r3
	sbcs r1, r1, r4
	add r10, r12, #72
	ldm r10, {r3, r4, r5, r6, r8, r10}
	ldrd r11, lr, [r12, #232]
	sbcs r3, r3, r11
	sbcs r4, r4, lr
	sbcs r5, r5, r2
	ldr r2, [r12, #244]
	sbcs r6, r6, r2
	sbcs r8, r8, r7
	ldr r2, [r12, #252]
	sbcs r10, r10, r2
	sbc r2, r2, r2
	and r2, r2, #0x26
	subs r0, r0, r2
	sbcs r1, r1, #0x0
	sbcs r3, r3, #0x0
	sbcs r4, r4, #0x0
	sbcs r5, r5, #0x0
	sbcs r6, r6, #0x0
	sbcs r8, r8, #0x0
	sbcs r10, r10, #0x0
	add r2, r12, #64
	stm r2, {r0, r1, r3, r4, r5, r6, r8, r10}
	add r0, r12, #96
	add r1, r12, #64
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #16]
	strd r0, r1, [r4, #32]
	strd r7, r8, [r4, #40]
	strd r2, r3, [r4, #48]
	strd r10, r6, [r4, #56]
	add r0, r4, #64
	add r1, r4, #0
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #16]
	strd r0, r1, [r4, #64]
	strd r7, r8, [r4, #72]
	strd r2, r3, [r4, #80]
	strd r10, r6, [r4, #88]
	add r0, r4, #0
	add r1, r4, #128
	bl mk_armv7em_curve25519_mul
	ldr r4, [sp, #16]
	stm r4, {r0, r1, r7, r8}
	strd r2, r3, [r4, #16]
	strd r10, r6, [r4, #24]
	add sp, #20
	pop {r4-r8, r10, r11, pc}
.size mk_curve25519_formula_add, . - mk_curve25519_formula_add
#endif
