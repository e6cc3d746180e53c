"""The co-processors' register map. Written by codegen/: change that, and run `make generate`."""

ID = 0
COMMAND = 1
STATUS = 2
CONTROL = 3
SELECT = 4
DATA = 5
SIZE_LOW = 6
SIZE_HIGH = 7
STATUS_BUSY = 1
STATUS_DONE = 2
STATUS_ERROR = 4
CONTROL_INTERRUPT = 1
CONTROL_WIPE = 2
RABIN_ID = 1
RABIN_MODULUS = 0
RABIN_VALUE = 1
RABIN_RESULT = 2
RABIN_DO_SQUARE = 0
