# make micaz TINYOS_ROOT_DIR=/path/to/tinyos
COMPONENT = SignReadingAppC
MOTEKEY_CURVE = SECP160R1

include ../motekey.mk
include $(TINYOS_ROOT_DIR)/Makefile.include
