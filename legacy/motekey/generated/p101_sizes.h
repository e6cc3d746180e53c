/* The objects of p101, and its sizes. Include motekey/p101.h instead.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_MOTEKEY_GENERATED_P101_SIZES_H
#define MK_MOTEKEY_GENERATED_P101_SIZES_H

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 50 bits of security. */
#ifdef MK_CONFIGURED
#define mk_p101 MK_CONFIGURED(mk_p101_as_)
#define mk_p101_generator MK_CONFIGURED(mk_p101_generator_as_)
#endif
extern const mk_curve mk_p101;
extern const mk_generator mk_p101_generator;
#define MK_P101_PRIVATE_KEY_SIZE 13
#define MK_P101_PUBLIC_KEY_SIZE 27
#define MK_P101_COMPRESSED_KEY_SIZE 14
#define MK_P101_SECRET_SIZE 13
#define MK_P101_SIGNATURE_SIZE 26
#define MK_P101_DER_SIGNATURE_MAX 32
#define MK_P101_WORKSPACE MK_WORKSPACE_CELLS(100)
#endif

#endif
