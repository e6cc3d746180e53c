/* A group that is built in. */
#ifndef MK_DH1024_CONSTANTS_H
#define MK_DH1024_CONSTANTS_H

#include "arch/limb.h"

#define MK_DH1024_ORDER_BITS 160

/* In flash. */
struct mk_dh1024_constants {
    mk_limb prime[MK_LIMBS(1024)];
    mk_limb generator[MK_LIMBS(1024)];
    mk_limb order[MK_LIMBS(MK_DH1024_ORDER_BITS)];
};

#endif
