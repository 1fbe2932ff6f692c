"""The manual's pages, and the examples in them."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TUTORIAL = ROOT / "docs" / "tutorial.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def fenced(page):
    """Each fenced block, as the words after its opening fence and its text."""
    found = re.findall(r"(?ms)^```(.*?)\n(.*?)^```", page.read_text("utf-8"))
    return [(words.split() or [""], text) for words, text in found]


def blocks(page, language):
    return [text for words, text in fenced(page) if words[0] == language]


def commands(page):
    """Every ``cardnight`` command in the page's shell blocks, in order."""
    script = "".join(blocks(page, "sh") + blocks(page, "console"))
    return re.findall(r"(?m)^cardnight .*", script)


def run(command, folder, environment=None):
    """As a shell would, with a person who leaves at the first prompt. Returns what it printed."""
    line, _, redirected = command.partition(" > ")
    done = subprocess.run(
        [sys.executable, "-m", *shlex.split(line, comments=True)],
        cwd=folder,
        env=environment,
        input="",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0 and done.stdout, f"{command}\n{done.stdout}{done.stderr}"
    if redirected:
        (folder / redirected.strip()).write_text(done.stdout, "utf-8")
    return done.stdout
