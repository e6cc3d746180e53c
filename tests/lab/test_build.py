"""Firmware is built from no more files than it needs, and from no stale object."""

import pytest
from elftools.elf.elffile import ELFFile

from motekey.errors import Error
from motekey.lab.chips import build, tools
from motekey.lab.chips.compiler import Compiler
from motekey.lab.chips.elf import ElfImage
from motekey.sources import LEGACY_SOURCES, SOURCES
from support.platforms import HOSTS, SIMULATED, WARNINGS, cases
from support.programs import run, sources_in


@pytest.fixture
def names_in(tmp_path):
    """Compiles a folder's main.c, as a new process would, and gives the symbols."""

    def compile_main(*flags, folder=tmp_path):
        command = [tools.find_program(["cc"], "gcc"), *flags]
        built = Compiler(command, [folder / "include"], "_as_x", "").compile(folder / "main.c")
        return set(ElfImage(built).addresses)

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


SIGNING = ("mk_ecdsa_sign_digest", "mk_sha256", "mk_secp160r1_generator")


# The XScale compiles the same files as the ARM7, but the MSP430s differ in their multipliers.
@pytest.mark.every_variant
@pytest.mark.long_if(lambda platform: platform.name == "pxa271")
@pytest.mark.parametrize("platform", cases([HOSTS[0], *SIMULATED]))
def test_every_file_compiles_without_a_warning(platform, tmp_path, is_long):
    """With the bundles, which hold every core's assembly, in place of their pieces."""
    library, target = platform.build, platform.target
    files = [*sources_in(SOURCES), *sources_in(LEGACY_SOURCES)]
    if is_long or platform.name not in ("arm7tdmi", "pxa271", "rv32im"):
        library.compile(files)
    else:  # few tests would use these objects, so they are neither optimized nor kept
        compiler = tools.find_program(target.compilers, target.package)
        options = *target.flags, *WARNINGS, "-std=c99", f"-I{SOURCES}", f"-I{LEGACY_SOURCES}"
        run(compiler, *options, "-pipe", "-c", *files, cwd=tmp_path)


def test_only_the_needed_files_make_the_same_image_as_all_do(chip, monkeypatch):
    fresh = build.Build(chip.target, WARNINGS)
    image = fresh.link(SIGNING)
    assert not [file for file in fresh.compiled() if file.stem.startswith(("ecies", "ecdh"))]
    monkeypatch.setattr(build, "likely_to_define", lambda *_: [])
    whole = fresh.link(SIGNING)
    assert [file for file in fresh.compiled() if file.stem.startswith("ecies")]
    assert (image.segments, image.addresses) == (whole.segments, whole.addresses)


@pytest.mark.parametrize("platform", cases(SIMULATED[:1]))
def test_a_symbol_that_nothing_defines_is_named(platform, tmp_path):
    (tmp_path / "user.c").write_text("void mk_absent(void);\nvoid user(void) { mk_absent(); }\n")
    with pytest.raises(Error, match="mk_absent"):
        platform.build.link(["user"], [tmp_path / "user.c"])


def test_an_image_reads_as_pyelftools_reads_it(platform):
    """But for the ending that names a kernel's back end, which an ElfImage leaves off."""
    image = platform.image(SIGNING)
    with image.path.open("rb") as file:
        elf = ELFFile(file)
        loaded = [segment for segment in elf.iter_segments("PT_LOAD") if segment["p_filesz"]]
        assert image.segments == [(segment["p_paddr"], segment.data()) for segment in loaded]
        assert [(s.name, s.address, s.size) for s in image.symbols if s.is_function] == [
            (s.name.partition("_built_for_")[0], s["st_value"], s["st_size"])
            for s in elf.get_section_by_name(".symtab").iter_symbols()
            if s["st_info"]["type"] == "STT_FUNC" and s["st_shndx"] != "SHN_UNDEF"
        ]
