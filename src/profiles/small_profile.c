#if defined(ARDUINO) && !defined(MK_PROFILE) && !defined(MK_CONFIG_HEADER)
#define MK_PROFILE MK_PROFILE_SMALL
#include "another_profile.h"
#endif

typedef int mk_small_profile; /* C has no empty files */
