#if defined(ARDUINO) && !defined(MK_PROFILE) && !defined(MK_CONFIG_HEADER)
#define MK_PROFILE MK_PROFILE_BALANCED
#include "another_profile.h"
#endif

typedef int mk_balanced_profile; /* C has no empty files */
