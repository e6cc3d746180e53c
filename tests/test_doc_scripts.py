"""The manual's shell and Python examples run.

A page's blocks run in order, in one new folder, with `motekey` on the path and the checkout in
$MOTEKEY_ROOT. A comment on the line before a block changes that:

    <!-- not run: the reason -->    it is left out
    <!-- file: NAME -->             it is saved there for later blocks, whatever its language
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SHELL = ["bash", "-euo", "pipefail", "-c"]
INTERPRETERS = {"sh": SHELL, "bash": SHELL, "python": [sys.executable, "-W", "error", "-c"]}
BLOCK = re.compile(
    r"^(?:<!-- (not run|file): ([^\n]+) -->\n)?```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE
)


def run_blocks(text, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "MOTEKEY_ROOT": str(ROOT)}
    for mark, value, language, code in BLOCK.findall(text):
        if mark == "file":
            (folder / value).parent.mkdir(parents=True, exist_ok=True)
            (folder / value).write_text(code, "utf-8")
        elif not mark and language in INTERPRETERS:
            command = [*INTERPRETERS[language], code]
            done = subprocess.run(
                command, cwd=folder, env=environment, input="", capture_output=True, text=True
            )
            assert done.returncode == 0, f"{code}\n{done.stderr}"


def has_scripts(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return any(not mark and language in INTERPRETERS for mark, _, language, _ in blocks)


@pytest.mark.parametrize("page", list(filter(has_scripts, PAGES)), ids=lambda page: page.name)
def test_scripts_succeed(page, tmp_path):
    run_blocks(page.read_text("utf-8"), tmp_path)


def test_the_runner(tmp_path):
    run_blocks("<!-- not run: it fails -->\n```sh\nfalse\n```\n", tmp_path)
    run_blocks("<!-- file: a/b -->\n```toml\nx\n```\n\n```sh\ngrep x a/b\n```\n", tmp_path)
    for language, code in (("sh", "false\ntrue"), ("sh", "false | true"), ("python", "1 / 0")):
        with pytest.raises(AssertionError):
            run_blocks(f"```{language}\n{code}\n```\n", tmp_path)
