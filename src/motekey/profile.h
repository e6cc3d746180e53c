/* MK_PROFILE: fast, balanced or small. Include motekey.h instead. */
#ifndef MK_MOTEKEY_PROFILE_H
#define MK_MOTEKEY_PROFILE_H

#define MK_PROFILE_FAST 1
#define MK_PROFILE_BALANCED 2
#define MK_PROFILE_SMALL 3

#ifdef MK_CONFIG_HEADER
#include MK_CONFIG_HEADER
#endif

/* An AVR gets the fastest profile that leaves half of its flash free. */
#if defined(__AVR_DEVICE_NAME__) && !defined(__AVR_HAVE_ELPM__)
#include <avr/io.h>
#if FLASHEND < 0x7FFF
#define MK_DEFAULT_PROFILE MK_PROFILE_SMALL
#elif FLASHEND < 0xFFFF
#define MK_DEFAULT_PROFILE MK_PROFILE_BALANCED
#endif
#endif
#ifndef MK_DEFAULT_PROFILE
#define MK_DEFAULT_PROFILE MK_PROFILE_FAST
#endif

#ifndef MK_PROFILE
#define MK_PROFILE MK_DEFAULT_PROFILE
#endif

#if MK_PROFILE == MK_PROFILE_FAST
#define MK_BY_PROFILE(fast, balanced, small) fast
#elif MK_PROFILE == MK_PROFILE_BALANCED
#define MK_BY_PROFILE(fast, balanced, small) balanced
#elif MK_PROFILE == MK_PROFILE_SMALL
#define MK_BY_PROFILE(fast, balanced, small) small
#else
#error "MK_PROFILE must be MK_PROFILE_FAST, MK_PROFILE_BALANCED or MK_PROFILE_SMALL"
#define MK_BY_PROFILE(fast, balanced, small) fast
#endif

#endif
