import re
import shlex
from pathlib import Path

from lacrosse_desktop.ui.help import anchor_of

ROOT = Path(__file__).parent.parent


def test_the_readmes_examples_run(cli, tmp_path, monkeypatch, qapp):
    examples = re.findall(r"^lacrosse-desktop (.+)$", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert len(examples) >= 5
    monkeypatch.chdir(tmp_path)
    for example in examples:
        code, out, err = cli(*shlex.split(example))
        assert (code, err, bool(out)) == (0, "", True), example
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.M)
    return {anchor_of(heading) for heading in headings}


def test_every_link_in_the_docs_leads_somewhere():
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")):
        for link, heading in re.findall(
            r"\]\((?!https?:)([^)#]*)#?(.*?)\)", page.read_text("utf-8")
        ):
            target = page.parent / link if link else page
            assert target.exists(), f"{page.name}: {link}"
            assert not heading or heading in anchors(target), f"{page.name}: {link}#{heading}"


def test_the_readme_lists_every_page_of_the_manual():
    listed = re.findall(
        r"^\| \[.+\]\(docs/(.+)\) \|", (ROOT / "README.md").read_text("utf-8"), re.M
    )
    assert {*listed, "README.md"} == {page.name for page in (ROOT / "docs").glob("*.md")}


def test_only_a_sports_own_code_names_it():
    package = ROOT / "lacrosse_desktop"
    lists = ("sports/__init__.py", "printing/sports.py", "ui/manifests.py")
    # A migration knows the sports of its own day.
    exempt = (*lists, "storage/game_migration.py", "season/file/migration.py")
    for path in package.rglob("*.py"):
        place = path.relative_to(package)
        if not {"lacrosse", "soccer"} & set(place.parts) and place.as_posix() not in exempt:
            named = r"""["'](lacrosse|soccer)["']|lacrosse_desktop[\w.]*\.(lacrosse|soccer)\b"""
            assert not re.search(named, path.read_text("utf-8")), place
