/* The kernel `run` over a field's other kernels, whether they are C or assembly. A generated file
 * defines MK_FIELD_KERNEL(operation), MK_FIELD_BITS and MK_EACH_COMPILED_FORMULA(each), and then
 * includes this. */
#ifndef MK_ARCH_PORTABLE_INTERPRETER_H
#define MK_ARCH_PORTABLE_INTERPRETER_H

#include "../generated/formulas.h"
#include "../kernel.h"

/* Out of line, so that `run` saves no registers on its way to a compiled formula. */
#if MK_CORE_HAS_COMPILED_FORMULAS
__attribute__((noinline))
#endif
static void interpret(mk_limb *slots, const uint8_t *program) {
    const size_t limbs = MK_LIMBS(MK_FIELD_BITS);
    for (uint8_t first; (first = MK_FLASH_READ(program[0])) != MK_OP_END; program += 2) {
        uint8_t second = MK_FLASH_READ(program[1]);
        mk_limb *result = slots + (first & 15U) * limbs;
        const mk_limb *a = slots + (size_t)(second >> 4) * limbs;
        const mk_limb *b = slots + (second & 15U) * limbs;
        uint8_t opcode = first >> 4;
        if (opcode == MK_OP_MUL) {
            MK_FIELD_KERNEL(mul)(result, a, b);
        } else if (opcode == MK_OP_SQR) {
            MK_FIELD_KERNEL(sqr)(result, a);
        } else if (opcode == MK_OP_ADD) {
            MK_FIELD_KERNEL(add)(result, a, b);
        } else if (opcode == MK_OP_SUB) {
            MK_FIELD_KERNEL(sub)(result, a, b);
        } else {
            MK_FIELD_KERNEL(half)(result, a);
        }
    }
}

#if MK_CORE_HAS_COMPILED_FORMULAS
#define MK_DECLARE_COMPILED(formula) void MK_FIELD_KERNEL(formula_##formula)(mk_limb * slots);
#define MK_TRY_COMPILED(formula)                                                                   \
    if (program == mk_formula_##formula) {                                                         \
        MK_FIELD_KERNEL(formula_##formula)(slots);                                                 \
        return;                                                                                    \
    }
#else
#define MK_DECLARE_COMPILED(formula)
#define MK_TRY_COMPILED(formula)
#endif

MK_EACH_COMPILED_FORMULA(MK_DECLARE_COMPILED)

void MK_FIELD_KERNEL(run)(mk_limb *slots, const uint8_t *program, const mk_field *field) {
    (void)field;
    MK_EACH_COMPILED_FORMULA(MK_TRY_COMPILED)
    interpret(slots, program);
}

#endif
