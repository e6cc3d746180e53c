/* Marks each place where something that was derived from a secret may become known, such as whether
 * a tag was right. The marks compile to nothing. In the tests they tell Valgrind, which reports
 * every other branch or address that depends on a secret. */
#ifndef MK_ARCH_DISCLOSURE_H
#define MK_ARCH_DISCLOSURE_H

#ifdef MK_TRACK_SECRETS
#include <stddef.h>
#include <valgrind/memcheck.h>

#define MK_DISCLOSE(bytes, size) ((void)VALGRIND_MAKE_MEM_DEFINED(bytes, size))

static inline size_t mk_disclosed(size_t value) {
    MK_DISCLOSE(&value, sizeof value);
    return value;
}
#define MK_DISCLOSED(value) ((__typeof__(value))mk_disclosed(value))
#else
#define MK_DISCLOSE(bytes, size) ((void)0)
#define MK_DISCLOSED(value) (value)
#endif

#endif
