"""The manual's examples run, and its links lead somewhere."""

import re

import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", ROOT / "SECURITY.md", *sorted((ROOT / "docs").rglob("*.md"))]
# One that is saved as a file is built by its page's own commands.
PROGRAM = re.compile(r"(?<!-->\n)```c\n(.*?)```", re.DOTALL)
EXAMPLES = {
    f"{'legacy_' * (page.parent.name == 'legacy')}{page.stem}{index}": code
    for page in PAGES
    for index, code in enumerate(PROGRAM.findall(page.read_text("utf-8")))
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_example_succeeds(platform, name, tmp_path):
    source = tmp_path / f"{name}.c"
    source.write_text(EXAMPLES[name].replace("int main(", "int example("))
    assert platform.build.start(["example"], [source]).call("example").value == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
