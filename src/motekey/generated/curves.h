/* The curves, and the sizes of their keys and signatures. Include motekey.h instead.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_MOTEKEY_GENERATED_CURVES_H
#define MK_MOTEKEY_GENERATED_CURVES_H

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 64 bits of security. */
#ifdef MK_CONFIGURED
#define mk_secp128r1 MK_CONFIGURED(mk_secp128r1_as_)
#define mk_secp128r1_generator MK_CONFIGURED(mk_secp128r1_generator_as_)
#endif
extern const mk_curve mk_secp128r1;
extern const mk_generator mk_secp128r1_generator;
#define MK_SECP128R1_PRIVATE_KEY_SIZE 16
#define MK_SECP128R1_PUBLIC_KEY_SIZE 33
#define MK_SECP128R1_COMPRESSED_KEY_SIZE 17
#define MK_SECP128R1_SECRET_SIZE 16
#define MK_SECP128R1_SIGNATURE_SIZE 32
#define MK_SECP128R1_DER_SIGNATURE_MAX 40
#define MK_SECP128R1_WORKSPACE MK_WORKSPACE_CELLS(128)
#endif

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 63 bits of security. */
#ifdef MK_CONFIGURED
#define mk_secp128r2 MK_CONFIGURED(mk_secp128r2_as_)
#define mk_secp128r2_generator MK_CONFIGURED(mk_secp128r2_generator_as_)
#endif
extern const mk_curve mk_secp128r2;
extern const mk_generator mk_secp128r2_generator;
#define MK_SECP128R2_PRIVATE_KEY_SIZE 16
#define MK_SECP128R2_PUBLIC_KEY_SIZE 33
#define MK_SECP128R2_COMPRESSED_KEY_SIZE 17
#define MK_SECP128R2_SECRET_SIZE 16
#define MK_SECP128R2_SIGNATURE_SIZE 32
#define MK_SECP128R2_DER_SIGNATURE_MAX 38
#define MK_SECP128R2_WORKSPACE MK_WORKSPACE_CELLS(128)
#endif

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 80 bits of security. */
#ifdef MK_CONFIGURED
#define mk_secp160k1 MK_CONFIGURED(mk_secp160k1_as_)
#define mk_secp160k1_generator MK_CONFIGURED(mk_secp160k1_generator_as_)
#endif
extern const mk_curve mk_secp160k1;
extern const mk_generator mk_secp160k1_generator;
#define MK_SECP160K1_PRIVATE_KEY_SIZE 21
#define MK_SECP160K1_PUBLIC_KEY_SIZE 41
#define MK_SECP160K1_COMPRESSED_KEY_SIZE 21
#define MK_SECP160K1_SECRET_SIZE 20
#define MK_SECP160K1_SIGNATURE_SIZE 42
#define MK_SECP160K1_DER_SIGNATURE_MAX 48
#define MK_SECP160K1_WORKSPACE MK_WORKSPACE_CELLS(161)
#endif

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 80 bits of security. */
#ifdef MK_CONFIGURED
#define mk_secp160r1 MK_CONFIGURED(mk_secp160r1_as_)
#define mk_secp160r1_generator MK_CONFIGURED(mk_secp160r1_generator_as_)
#endif
extern const mk_curve mk_secp160r1;
extern const mk_generator mk_secp160r1_generator;
#define MK_SECP160R1_PRIVATE_KEY_SIZE 21
#define MK_SECP160R1_PUBLIC_KEY_SIZE 41
#define MK_SECP160R1_COMPRESSED_KEY_SIZE 21
#define MK_SECP160R1_SECRET_SIZE 20
#define MK_SECP160R1_SIGNATURE_SIZE 42
#define MK_SECP160R1_DER_SIGNATURE_MAX 48
#define MK_SECP160R1_WORKSPACE MK_WORKSPACE_CELLS(161)
#endif

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 80 bits of security. */
#ifdef MK_CONFIGURED
#define mk_secp160r2 MK_CONFIGURED(mk_secp160r2_as_)
#define mk_secp160r2_generator MK_CONFIGURED(mk_secp160r2_generator_as_)
#endif
extern const mk_curve mk_secp160r2;
extern const mk_generator mk_secp160r2_generator;
#define MK_SECP160R2_PRIVATE_KEY_SIZE 21
#define MK_SECP160R2_PUBLIC_KEY_SIZE 41
#define MK_SECP160R2_COMPRESSED_KEY_SIZE 21
#define MK_SECP160R2_SECRET_SIZE 20
#define MK_SECP160R2_SIGNATURE_SIZE 42
#define MK_SECP160R2_DER_SIGNATURE_MAX 48
#define MK_SECP160R2_WORKSPACE MK_WORKSPACE_CELLS(161)
#endif

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 96 bits of security. */
#ifdef MK_CONFIGURED
#define mk_secp192k1 MK_CONFIGURED(mk_secp192k1_as_)
#define mk_secp192k1_generator MK_CONFIGURED(mk_secp192k1_generator_as_)
#endif
extern const mk_curve mk_secp192k1;
extern const mk_generator mk_secp192k1_generator;
#define MK_SECP192K1_PRIVATE_KEY_SIZE 24
#define MK_SECP192K1_PUBLIC_KEY_SIZE 49
#define MK_SECP192K1_COMPRESSED_KEY_SIZE 25
#define MK_SECP192K1_SECRET_SIZE 24
#define MK_SECP192K1_SIGNATURE_SIZE 48
#define MK_SECP192K1_DER_SIGNATURE_MAX 56
#define MK_SECP192K1_WORKSPACE MK_WORKSPACE_CELLS(192)
#endif

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 96 bits of security. */
#ifdef MK_CONFIGURED
#define mk_secp192r1 MK_CONFIGURED(mk_secp192r1_as_)
#define mk_secp192r1_generator MK_CONFIGURED(mk_secp192r1_generator_as_)
#endif
extern const mk_curve mk_secp192r1;
extern const mk_generator mk_secp192r1_generator;
#define MK_SECP192R1_PRIVATE_KEY_SIZE 24
#define MK_SECP192R1_PUBLIC_KEY_SIZE 49
#define MK_SECP192R1_COMPRESSED_KEY_SIZE 25
#define MK_SECP192R1_SECRET_SIZE 24
#define MK_SECP192R1_SIGNATURE_SIZE 48
#define MK_SECP192R1_DER_SIGNATURE_MAX 56
#define MK_SECP192R1_WORKSPACE MK_WORKSPACE_CELLS(192)
#endif

#ifdef MK_CONFIGURED
#define mk_secp224r1 MK_CONFIGURED(mk_secp224r1_as_)
#define mk_secp224r1_generator MK_CONFIGURED(mk_secp224r1_generator_as_)
#endif
extern const mk_curve mk_secp224r1;
extern const mk_generator mk_secp224r1_generator;
#define MK_SECP224R1_PRIVATE_KEY_SIZE 28
#define MK_SECP224R1_PUBLIC_KEY_SIZE 57
#define MK_SECP224R1_COMPRESSED_KEY_SIZE 29
#define MK_SECP224R1_SECRET_SIZE 28
#define MK_SECP224R1_SIGNATURE_SIZE 56
#define MK_SECP224R1_DER_SIGNATURE_MAX 64
#define MK_SECP224R1_WORKSPACE MK_WORKSPACE_CELLS(224)

#ifdef MK_CONFIGURED
#define mk_secp256k1 MK_CONFIGURED(mk_secp256k1_as_)
#define mk_secp256k1_generator MK_CONFIGURED(mk_secp256k1_generator_as_)
#endif
extern const mk_curve mk_secp256k1;
extern const mk_generator mk_secp256k1_generator;
#define MK_SECP256K1_PRIVATE_KEY_SIZE 32
#define MK_SECP256K1_PUBLIC_KEY_SIZE 65
#define MK_SECP256K1_COMPRESSED_KEY_SIZE 33
#define MK_SECP256K1_SECRET_SIZE 32
#define MK_SECP256K1_SIGNATURE_SIZE 64
#define MK_SECP256K1_DER_SIGNATURE_MAX 72
#define MK_SECP256K1_WORKSPACE MK_WORKSPACE_CELLS(256)

#ifdef MK_CONFIGURED
#define mk_secp256r1 MK_CONFIGURED(mk_secp256r1_as_)
#define mk_secp256r1_generator MK_CONFIGURED(mk_secp256r1_generator_as_)
#endif
extern const mk_curve mk_secp256r1;
extern const mk_generator mk_secp256r1_generator;
#define MK_SECP256R1_PRIVATE_KEY_SIZE 32
#define MK_SECP256R1_PUBLIC_KEY_SIZE 65
#define MK_SECP256R1_COMPRESSED_KEY_SIZE 33
#define MK_SECP256R1_SECRET_SIZE 32
#define MK_SECP256R1_SIGNATURE_SIZE 64
#define MK_SECP256R1_DER_SIGNATURE_MAX 72
#define MK_SECP256R1_WORKSPACE MK_WORKSPACE_CELLS(256)

#ifdef MK_CONFIGURED
#define mk_secp384r1 MK_CONFIGURED(mk_secp384r1_as_)
#define mk_secp384r1_generator MK_CONFIGURED(mk_secp384r1_generator_as_)
#endif
extern const mk_curve mk_secp384r1;
extern const mk_generator mk_secp384r1_generator;
#define MK_SECP384R1_PRIVATE_KEY_SIZE 48
#define MK_SECP384R1_PUBLIC_KEY_SIZE 97
#define MK_SECP384R1_COMPRESSED_KEY_SIZE 49
#define MK_SECP384R1_SECRET_SIZE 48
#define MK_SECP384R1_SIGNATURE_SIZE 96
#define MK_SECP384R1_DER_SIGNATURE_MAX 104
#define MK_SECP384R1_WORKSPACE MK_WORKSPACE_CELLS(384)

#ifdef MK_CONFIGURED
#define mk_secp521r1 MK_CONFIGURED(mk_secp521r1_as_)
#define mk_secp521r1_generator MK_CONFIGURED(mk_secp521r1_generator_as_)
#endif
extern const mk_curve mk_secp521r1;
extern const mk_generator mk_secp521r1_generator;
#define MK_SECP521R1_PRIVATE_KEY_SIZE 66
#define MK_SECP521R1_PUBLIC_KEY_SIZE 133
#define MK_SECP521R1_COMPRESSED_KEY_SIZE 67
#define MK_SECP521R1_SECRET_SIZE 66
#define MK_SECP521R1_SIGNATURE_SIZE 132
#define MK_SECP521R1_DER_SIGNATURE_MAX 139
#define MK_SECP521R1_WORKSPACE MK_WORKSPACE_CELLS(521)

#ifdef MK_ALLOW_LEGACY
/* Legacy: about 77 bits of security. */
#ifdef MK_CONFIGURED
#define mk_sect163k1 MK_CONFIGURED(mk_sect163k1_as_)
#define mk_sect163k1_generator MK_CONFIGURED(mk_sect163k1_generator_as_)
#endif
extern const mk_curve mk_sect163k1;
extern const mk_generator mk_sect163k1_generator;
#define MK_SECT163K1_PRIVATE_KEY_SIZE 21
#define MK_SECT163K1_PUBLIC_KEY_SIZE 43
#define MK_SECT163K1_COMPRESSED_KEY_SIZE 22
#define MK_SECT163K1_SECRET_SIZE 21
#define MK_SECT163K1_SIGNATURE_SIZE 42
#define MK_SECT163K1_DER_SIGNATURE_MAX 48
#define MK_SECT163K1_WORKSPACE MK_WORKSPACE_CELLS(256)
#endif

#ifdef MK_CONFIGURED
#define mk_sect233k1 MK_CONFIGURED(mk_sect233k1_as_)
#define mk_sect233k1_generator MK_CONFIGURED(mk_sect233k1_generator_as_)
#endif
extern const mk_curve mk_sect233k1;
extern const mk_generator mk_sect233k1_generator;
#define MK_SECT233K1_PRIVATE_KEY_SIZE 29
#define MK_SECT233K1_PUBLIC_KEY_SIZE 61
#define MK_SECT233K1_COMPRESSED_KEY_SIZE 31
#define MK_SECT233K1_SECRET_SIZE 30
#define MK_SECT233K1_SIGNATURE_SIZE 58
#define MK_SECT233K1_DER_SIGNATURE_MAX 66
#define MK_SECT233K1_WORKSPACE MK_WORKSPACE_CELLS(352)

#endif
