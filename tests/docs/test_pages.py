"""The generated table is current, and the manual's links lead somewhere."""

import re
from pathlib import Path

import pytest

from distlearn import LEARNERS
from distlearn_cli import commands
from distlearn_cli.output.learner_table import learners_page
from distlearn_proofs.registry import CHECKS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def links(page):
    return re.findall(r"\]\(([^)\s:]*?)(?:#([\w-]+))?\)", re.sub(r"`[^`\n]*`", "", prose(page)))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def broken_links(page):
    for path, anchor in links(page):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_caught(tmp_path):
    (page := tmp_path / "page.md").write_text("# A title\n[x](#a-title) [y](#other) [z](gone.md)")
    assert list(broken_links(page)) == ["#other", "gone.md#"]


def test_every_page_is_linked_from_another():
    linked = {(page.parent / path).resolve() for page in PAGES for path, _ in links(page) if path}
    assert [page.name for page in PAGES[1:] if page not in linked] == []


def test_the_table_of_learners_is_current():
    assert {check for each in LEARNERS.values() for check in each.checks} <= set(CHECKS)
    assert (ROOT / "docs/learners.md").read_text(encoding="utf-8") == learners_page()


@pytest.mark.parametrize("command", commands.COMMANDS)
def test_each_command_is_in_the_table_of_commands(command):
    table = prose(ROOT / "docs/command-line.md").partition("\n## ")[0]
    assert re.search(rf"`{command}\b", table)


def unlisted(tree):
    """The entries of the packages that the tree lacks, and those that it has too many."""
    for block in tree.strip().split("\n\n"):
        package, *rows = block.splitlines()
        listed = {row.split()[0].rstrip("/") for row in rows}
        found = {each.name for each in (ROOT / package).glob("[a-z]*") if each.name != "py.typed"}
        yield from listed ^ found


def test_the_tree_of_the_architecture_has_each_entry():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    tree = re.search(r"```text\n(.*?)```", page, flags=re.S)[1]
    assert list(unlisted(tree)) == []
    assert set(unlisted(tree.replace("  spec/", "  specs/"))) == {"spec", "specs"}
