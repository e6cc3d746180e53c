"""The Python package, installed in a new environment outside the checkout."""

import json
import shutil
import site
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from support import ROOT
from support.programs import DRIVERS, run, sources_in

pytestmark = pytest.mark.xdist_group("packaging")


def install(folder, *requirements):
    constraints = "--constraint", ROOT / "constraints.txt"
    pip = sys.executable, "-m", "pip", "--python", folder / "bin/python"
    run(*pip, "install", "--no-compile", *constraints, *requirements)


def new_environment(folder, *requirements):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    install(folder, *requirements)
    return folder


def check_the_commands(environment, source, folder, is_long):
    def motekey(*arguments):
        return run(environment / "bin/motekey", *arguments, cwd=folder)

    where = run(environment / "bin/python", "-c", "import motekey; print(*motekey.__path__)")
    assert Path(where.strip()).is_relative_to(environment)

    (folder / "message").write_text("21.5 C")
    motekey("keygen", "-o", "key.pem")
    motekey("pubkey", "key.pem", "-o", "public.pem")
    motekey("sign", "--key", "key.pem", "-o", "signature", "message")
    check = "-sha256", "-verify", "public.pem", "-signature", "signature", "message"
    run("openssl", "dgst", *check, cwd=folder)

    motekey("export", "--target", "host", "--profile", "small", "-o", "export")
    assert (folder / "export/LICENSE").read_text() == (ROOT / "LICENSE").read_text()
    if is_long:
        shutil.copy(DRIVERS / "selftest_main.c", folder / "export")
        run("cc", *sources_in(folder / "export"), "-o", folder / "user")
        run(folder / "user")
        with pytest.raises(AssertionError, match="needs the lab"):
            motekey("bench")
        install(environment, f"motekey[lab] @ {source}")
        for target in ("atmega128", "msp430f1611", "cortex-m4"):
            options = "--target", target, "--operation", "verify_pinned", "--json"
            rows = json.loads(motekey("bench", "secp160r1", *options))
            assert [row["cycles"] > 100_000 for row in rows] == [True]


def test_the_wheel_from_the_source_distribution(tmp_path, is_long):
    """A short run compiles without optimizing, and borrows the dependencies of this environment."""
    quickly = [] if is_long else ["--no-isolation", "-Ccmake.build-type=None"]
    run(sys.executable, "-m", "build", *quickly, "--outdir", tmp_path, ROOT)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        assert not [name for name in archive.getnames() if ".venv" in name or "_cache" in name]
    wheel = next(tmp_path.glob("*.whl"))
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    places = {"src": "motekey/csrc", "legacy": "motekey/csrc_legacy", "python/motekey": "motekey"}
    places["rtl"] = "motekey/verilog"
    places["examples/network"] = "motekey/firmware"
    for folder, inside in ((ROOT / name, inside) for name, inside in places.items()):
        files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
        assert {f"{inside}/{path.relative_to(folder)}" for path in files} <= packed

    environment = new_environment(tmp_path / "env", *([] if is_long else ["--no-deps"]), wheel)
    if not is_long:
        packages = next(environment.glob("lib/*/site-packages"))
        (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    check_the_commands(environment, wheel.as_uri(), tmp_path, is_long)


@pytest.mark.long
def test_pip_installs_from_git(tmp_path, is_long):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    source = f"git+file://localhost{ROOT}"  # older pips want a host after `NAME @`
    check_the_commands(new_environment(tmp_path / "env", source), source, tmp_path, is_long)
