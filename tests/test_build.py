"""Objects are shared between builds, and never stale."""

import pytest
from platforms import WARNINGS

from motekey.errors import Error
from motekey.sim import tools
from motekey.sim.compiler import Compiler
from motekey.sim.image import Image


@pytest.fixture
def names_in(tmp_path):
    """Compiles a folder's main.c, as a new process would, and gives the symbols."""

    def compile_main(*flags, folder=tmp_path):
        command = [tools.find_program(["cc"], "gcc"), *flags]
        built = Compiler(command, [folder / "include"], "_as_x", "").compile(folder / "main.c")
        return set(Image(built).addresses)

    (tmp_path / "include").mkdir()
    return compile_main


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ('#include "include/outer.h"', []),
        ("#include <outer.h>", []),
        ("#include HEADER", ["-DHEADER=<outer.h>"]),
        ("#include MK_CONFIG_HEADER", ["-DMK_CONFIG_HEADER=<outer.h>"]),
        ("", ["-include", "outer.h"]),
    ],
)
def test_a_changed_header_makes_a_new_object(names_in, tmp_path, line, flags):
    (tmp_path / "main.c").write_text(f"{line}\nint NAME = 1;\n")
    (tmp_path / "include/outer.h").write_text('#include "../inner.h"\n')
    for name in ("first", "other", "first"):
        (tmp_path / "inner.h").write_text(f"#define NAME {name}\n")
        assert names_in(*flags) == {name}


def test_a_known_object_starts_no_process(names_in, tmp_path, monkeypatch):
    for folder in (tmp_path, tmp_path / "copy"):
        folder.mkdir(exist_ok=True)
        (folder / "main.c").write_text("int NAME = 1;\n")
    assert names_in("-DNAME=first") == {"first"}
    assert names_in("-DNAME=other") == {"other"}
    monkeypatch.delattr(tools, "run")
    assert names_in("-DNAME=first", *WARNINGS, folder=tmp_path / "copy") == {"first"}


def test_a_lenient_build_hides_no_warning_from_a_strict_one(names_in, tmp_path):
    (tmp_path / "main.c").write_text("int f(int unused) { return 0; }\n")
    assert names_in() == {"f"}
    with pytest.raises(Error, match="unused"):
        names_in(*WARNINGS)
