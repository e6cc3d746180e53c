/* Every curve's objects, for src/profiles/.
 * Written by codegen/: change that, and run `make generate`. */
#ifndef MK_CURVE_GENERATED_EVERY_CURVE_H
#define MK_CURVE_GENERATED_EVERY_CURVE_H

#include "secp128r1.c"
#include "secp128r1_generator.c"
#include "secp128r2.c"
#include "secp128r2_generator.c"
#include "secp160k1.c"
#include "secp160k1_generator.c"
#include "secp160r1.c"
#include "secp160r1_generator.c"
#include "secp160r2.c"
#include "secp160r2_generator.c"
#include "secp192k1.c"
#include "secp192k1_generator.c"
#include "secp192r1.c"
#include "secp192r1_generator.c"
#include "secp224r1.c"
#include "secp224r1_generator.c"
#include "secp256k1.c"
#include "secp256k1_generator.c"
#include "secp256r1.c"
#include "secp256r1_generator.c"
#include "secp384r1.c"
#include "secp384r1_generator.c"
#include "secp521r1.c"
#include "secp521r1_generator.c"
#include "sect163k1.c"
#include "sect233k1.c"

#endif
