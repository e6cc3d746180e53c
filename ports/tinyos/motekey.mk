# Include this in an application's Makefile, before TinyOS's Makefile.include. Set MOTEKEY_CURVE
# first, and MOTEKEY_FLAGS for a profile or switches. After changing either, run `make clean`.
MOTEKEY_PORT := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
MOTEKEY_SRC := $(abspath $(MOTEKEY_PORT)../../src)
MOTEKEY_LIBRARY := build/motekey/$(firstword $(MAKECMDGOALS))/libmotekey.a

PFLAGS += -I$(MOTEKEY_PORT) -I$(MOTEKEY_SRC) -DMK_ALLOW_LEGACY -D$(MOTEKEY_CURVE) $(MOTEKEY_FLAGS)
LDFLAGS += $(MOTEKEY_LIBRARY) -Wl,--gc-sections
TOSMAKE_PRE_EXE_DEPS += $(MOTEKEY_LIBRARY)

# GCC, and the -m options in PFLAGS, are the platform's.
$(MOTEKEY_LIBRARY): $(shell find $(MOTEKEY_SRC) -name '*.[chS]')
	mkdir -p $(@D)
	@echo "compiling motekey"
	@cd $(@D) && $(GCC) $(filter -m%,$(PFLAGS)) $(MOTEKEY_FLAGS) -std=gnu99 -Os \
	    -ffunction-sections -fdata-sections -c $(filter-out %.h,$^)
	$(GCC:gcc=ar) rcs $@ $(@D)/*.o

# The rule above is not to be the default.
.DEFAULT_GOAL :=
