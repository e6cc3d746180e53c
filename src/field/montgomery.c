/* Montgomery's reduction, a word at a time (Handbook of Applied Cryptography, 14.32).
 *
 * If the prime ends in words of ones, then q p = q (p + 1) - q, where q is the word that is to drop
 * out and p + 1 ends in as many zeros. Those words take no products. */
#include "reductions.h"

mk_limb mk_clear_low_limbs(mk_limb *wide, mk_count rows, const mk_field *field, mk_limb *scratch) {
    mk_count skipped = field->skipped_limbs;
    mk_count limbs = field->limbs - skipped;
    mk_flash_copy(scratch, field->prime + skipped, limbs * sizeof *scratch);
    *scratch = (mk_limb)(*scratch + (skipped != 0));
    mk_limb top = 0;
    for (; rows > 0; rows -= MK_WORD_LIMBS, wide += MK_WORD_LIMBS) {
        mk_limb word[MK_WORD_LIMBS];
        const mk_limb *quotient = wide;
        if (skipped == 0) {
            /* Through the kernel, since a compiler's multiplication routine may stop early. */
            MK_WORD_AT(word) = 0;
            mk_limbs_mul_add(word, wide, field->negated_inverse, MK_WORD_LIMBS);
            quotient = word;
        }
        MK_WORD_AT(word) = mk_limbs_mul_add(wide + skipped, scratch, MK_WORD_AT(quotient), limbs);
        top = mk_limbs_add(wide + field->limbs, word, (mk_limb)(top << 2 | MK_ADD), MK_WORD_LIMBS);
    }
    return top;
}

void mk_reduce_montgomery(mk_limb *result, mk_limb *wide, const mk_field *field) {
    mk_limb top = mk_clear_low_limbs(wide, field->limbs, field, result);
    mk_element_copy(result, wide + field->limbs, field);
    mk_reduce_once(result, field, top);
}
