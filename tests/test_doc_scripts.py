"""The manual's shell and Python examples run.

A page's blocks run in order, in one new folder, with `motekey` on the path and the checkout in
$MOTEKEY_ROOT. A comment on the line before a block changes that:

    <!-- not run: the reason -->    it is left out
    <!-- slow: the reason -->       it runs only in the long run
    <!-- file: NAME -->             it is saved there first, whatever its language
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT
from platforms import name_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHELL = ["bash", "-euo", "pipefail", "-c"]
INTERPRETERS = {"sh": SHELL, "bash": SHELL, "python": [sys.executable, "-W", "error", "-c"]}
BLOCK = re.compile(
    r"^(?:<!-- (not run|slow|file): ([^\n]+) -->\n)?```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE
)


def scripts(text, is_long):
    marks = ("", "slow") if is_long else ("",)
    blocks = BLOCK.findall(text)
    return [
        (kind, code) for mark, _, kind, code in blocks if mark in marks and kind in INTERPRETERS
    ]


def run_blocks(text, folder, is_long=False):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "MOTEKEY_ROOT": str(ROOT)}
    for mark, value, _, code in BLOCK.findall(text):
        if mark == "file":
            (folder / value).parent.mkdir(parents=True, exist_ok=True)
            (folder / value).write_text(code, "utf-8")
    for language, code in scripts(text, is_long):
        command = [*INTERPRETERS[language], code]
        done = subprocess.run(
            command, cwd=folder, env=environment, input="", capture_output=True, text=True
        )
        assert done.returncode == 0, f"{code}\n{done.stderr}"


@pytest.mark.parametrize(
    "page", [page for page in PAGES if scripts(page.read_text("utf-8"), True)], ids=name_of
)
def test_scripts_succeed(page, tmp_path, is_long):
    text = page.read_text("utf-8")
    if not scripts(text, is_long):
        pytest.skip("needs --long")
    run_blocks(text, tmp_path, is_long)


def test_the_runner(tmp_path):
    run_blocks("<!-- not run: it fails -->\n```sh\nfalse\n```\n", tmp_path)
    run_blocks("<!-- file: a/b -->\n```toml\nx\n```\n\n```sh\ngrep x a/b\n```\n", tmp_path)
    slow = "<!-- slow: so it is said -->\n```sh\nfalse\n```\n"
    run_blocks(slow, tmp_path)
    with pytest.raises(AssertionError):
        run_blocks(slow, tmp_path, is_long=True)
    for language, code in (("sh", "false\ntrue"), ("sh", "false | true"), ("python", "1 / 0")):
        with pytest.raises(AssertionError):
            run_blocks(f"```{language}\n{code}\n```\n", tmp_path)
