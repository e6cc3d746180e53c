/* Legacy: the curve y^2 = x^3 - 3x + 883 modulo (2^101 + 1) / 3, for repeating Gaubatz et al.'s
 * comparison. It has about 50 bits of security, so anyone can find a private key.
 *
 * mk_p101 and mk_p101_generator serve every call that takes a curve. See docs/legacy/p101.md. */
#ifndef MK_MOTEKEY_P101_H
#define MK_MOTEKEY_P101_H

#include "motekey/curve.h"

MK_BEGIN_DECLARATIONS

#include "generated/p101_sizes.h"

MK_END_DECLARATIONS

#endif
