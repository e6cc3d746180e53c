"""Written by codegen/: change that, and run `make generate`."""

OPCODES = {'mul': 1, 'sqr': 2, 'add': 3, 'sub': 4, 'half': 5}
