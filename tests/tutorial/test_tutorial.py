"""Follow docs/tutorial.md in a copy of the package, and hold it to what it promises."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cardnight
from cardnight._poker.english import reference

from support import manual
from support.manual import ROOT, TUTORIAL

PACKAGE = Path(cardnight.__file__).parent
EDITS = [(*words[1].split("="), text) for words, text in manual.fenced(TUTORIAL) if words[1:]]
SUITE = ROOT / "tests" / "engine" / "test_conformance.py"

pytestmark = pytest.mark.skipif(
    (PACKAGE / "_games" / "magpie.py").exists() or "their neighbours" in reference.page(),
    reason="the tutorial has been followed in this checkout",
)


def test_it_touches_one_file_for_the_game_and_one_for_the_phrase():
    assert [how for how, path, _ in EDITS if path.startswith("src/")] == ["file", "append"]


def test_without_it_there_is_no_such_game_or_phrase(server):
    with pytest.raises(ValueError, match="magpie"):
        cardnight.load("magpie")
    with pytest.raises(cardnight.RuleError, match="neighbours"):
        cardnight.read_rules(*manual.blocks(TUTORIAL, "text"))
    pages = server.guest().http
    assert pages.get("/games/magpie").status_code == 404
    assert "neighbours" not in pages.get("/editor").text


def test_with_it_every_promise_is_kept(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "src" / "cardnight")
    for how, path, text in EDITS:
        before = (tmp_path / path).read_text("utf-8") + "\n\n" if how == "append" else ""
        (tmp_path / path).write_text(before + text, "utf-8")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "src"), "PYTHONUTF8": "1"}

    printed = "".join(manual.run(line, tmp_path, environment) for line in manual.commands(TUTORIAL))
    for expected in ("Bid one card for the prize.", "sevens and eights are wild", "four aces"):
        assert expected in printed

    claims = Path(__file__).with_name("claims.py")
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", claims, SUITE]
    command += ["-k", "magpie or neighbours", "--basetemp", tmp_path / "tests"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
    passed = set(re.findall(r"::(test_\w+)\S* PASSED", done.stdout))
    assert passed > {*re.findall(r"def (test_\w+)", claims.read_text("utf-8"))}
    assert "test_every_game_at_every_player_count" in passed
