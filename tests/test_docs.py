"""The manual's example runs, and what it points at exists."""

import re
from pathlib import Path

import pytest

import okey.engine
import okey.solver

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


def test_the_example_plays_a_hand_and_reads_it_back(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", API, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["state"].over
    assert capsys.readouterr().out == f"{names['state'].scores}\n"


@pytest.mark.parametrize("package", [okey.engine, okey.solver])
def test_every_public_name_is_listed(package):
    assert [name for name in package.__all__ if not re.search(rf"`{name}[`(]", API)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_file_names_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    roots = [ROOT / root for root in ("", "game", "scenes", "assets")]
    files = re.findall(r"`((?:okey|tools|tests)\w*/[\w/.-]+)`", text)
    assert [file for file in files if not any((root / file).exists() for root in roots)] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_name_headings_that_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    lost = [link for link in links if link[1] not in anchors_of(page.parent / (link[0] or page))]
    assert lost == []
