"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import cardnight
from cardnight._poker.english import reference
from cardnight._poker.english.sentences import read_sentences

from support import conformance

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
VARIANTS = (ROOT / "docs" / "variants.md").read_text("utf-8")


def blocks(language):
    pattern = rf"```{language}\n(.*?)```"
    return [block for page in PAGES for block in re.findall(pattern, page.read_text("utf-8"), re.S)]


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: "")
def test_a_python_example_plays_a_game(code):
    names = {}
    exec(code, names)
    assert '"played"' in names["play"].record()


@pytest.mark.parametrize("line", re.findall(r"(?m)^cardnight (?!serve)(.*)", "".join(blocks("sh"))))
def test_a_command_example_runs(line):
    command = [sys.executable, "-m", "cardnight", *shlex.split(line)]
    assert subprocess.run(command, capture_output=True, check=True).stdout


def test_the_sample_variant_conforms():
    (kitchen,) = cardnight.read_rules(VARIANTS.split("```")[1].removeprefix("text"))
    conformance.check_game(cardnight.load(kitchen), 1)


@pytest.mark.parametrize("sentence", re.findall(r"(?m)^\|[\w ]*\| (.*\.) \|$", VARIANTS))
def test_a_listed_sentence_is_understood(sentence):
    assert read_sentences(sentence)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_the_phrase_reference_is_made_from_the_present_grammar():
    written = (ROOT / "docs" / "phrases.md").read_text("utf-8")
    assert written == reference.page(), "run cardnight._poker.english.reference to remake it"
