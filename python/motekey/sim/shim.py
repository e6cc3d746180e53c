"""Compiles and loads the small C programs that drive the simulators at full speed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cffi import FFI

from . import tools
from .compiler import draft_of, identity, stored

ffi = FFI()
ffi.cdef("""
    typedef struct {
        uint64_t cycles, cycle_limit, sleep_cycles, flash_accesses;
        uint64_t instruction_trace, address_trace;
        uint32_t lowest_stack, stack_limit, fault_address;
        const char *fault;
        uint64_t *profile;
    } run_report;
""")


def load(
    name: str,
    declarations: str,
    flags: Sequence[str] = (),
    remedy: str = "",
    folder: Path = tools.SUPPORT,
) -> Any:  # noqa: ANN401
    compiler = tools.find_program(["cc", "gcc", "clang"], "gcc")
    texts = [path.read_bytes() for path in sorted(folder.glob("*.[ch]"))]
    library = stored(name, (identity(compiler), flags, texts), ".so")
    if not library.exists():
        source, draft = folder / f"{name}.c", draft_of(library)
        tools.run([compiler, "-O2", "-shared", "-fPIC", source, "-o", draft, *flags], remedy)
        draft.replace(library)
    ffi.cdef(declarations)
    return ffi.dlopen(str(library))
