"""Written by codegen/: change that, and run `make generate`."""

ROW = ('p101', (), 0xaaaaaaaaaaaaaaaaaaaaaaaab, 0xaaaaaaaaaaaaaaaaaaaaaaaa8, 0x373, 0x4, 0xf171ce9a617571ec5c35a089, 0xaaaaaaaaaaaaa234c0625789f, 1, 0)
