import doctest
import json
import re
import shlex

import pytest

from tests.support.processes import ROOT, run


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/research.md"])
def test_the_python_examples_run(page):
    flags = doctest.NORMALIZE_WHITESPACE
    path = str(ROOT / page)
    result = doctest.testfile(path, module_relative=False, encoding="utf-8", optionflags=flags)
    assert (result.failed, result.attempted > 0) == (0, True)


def test_every_link_leads_to_a_file_and_its_heading():
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]

    dead = []
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        text = page.read_text(encoding="utf-8")
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / (file or page.name)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append(f"{page.name}: {file}#{anchor}")
    assert dead == []


def test_the_designers_guide_can_be_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    guide = (ROOT / "docs/designing.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", guide, re.DOTALL):
        if language == "toml":
            with open("mine.toml", "a", encoding="utf-8") as edition:
                edition.write(block)
            continue
        _, command, *options = shlex.split(block)
        options += {"simulate": ["--games", 100], "play": ["--save", "g.json"]}.get(command, [])
        done = run(command, *options, stdin="\n" * 5000)
        assert (done.returncode, done.stderr) == (0, "")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<th>Pieces lost to damage cards</th>" in report
    assert json.loads(run("replay", "g.json", "--json").stdout)["winner"] is not None
