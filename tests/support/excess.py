"""Input past the limits, and what its refusal says. `benchmarks/limits.py` times the same cases."""

import json
import random
import sqlite3
import tempfile
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

import cardnight
from cardnight._core import limits
from cardnight._poker.english.phrases import english

from .library import HIGH, poker_db, text

NEARLY_FULL = limits.MOST_CHARACTERS - 1_000
GAVE_UP = "stopped reading"
MARKDOWN, HTML = "## Ours (#9001)\n1. Bet.\n", "<h2>Ours (#9001)</h2><li>Bet.</li>"


def game(*rules):
    return text("Ours", rules=[HIGH[0], *rules, HIGH[1]])


def filled(piece, size=NEARLY_FULL):
    """As many pieces as fit. A piece is made from a source of chance, and its own number."""
    rng, pieces, length = random.Random(0), [], 0
    while (length := length + len(new := piece(rng, len(pieces)))) <= size:
        pieces.append(new)
    return "".join(pieces)


WORDS = " ".join(english.examples).lower().replace(".", "").split()


def babble(rng, words):
    return " ".join(rng.choices(WORDS, k=words)).capitalize()


def junk_variants(rng, number):
    return text(f"Game {number}", rules=[babble(rng, 9) + "." for _ in range(20)]) + "\n"


def slow_variants(rng, number):
    return text(f"Game {number}", rules=["A " * 110 + babble(rng, 5) for _ in range(20)]) + "\n"


def prose(rng, _):
    lines = [babble(rng, 11).lower() for _ in range(rng.randint(1, 6))]
    return "\n".join([babble(rng, 2).title(), *lines]) + ".\n\n"


def database(script):
    with tempfile.TemporaryDirectory() as folder:
        path = poker_db(Path(folder) / "db", (9001, "Ours", 0, HIGH))
        with closing(sqlite3.connect(path)) as data:
            data.executescript(script)
        return path.read_bytes()


COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n {})"

TEXTS = {
    "empty": (lambda: "", "nothing here|is empty"),
    "only blank lines": (lambda: " \n" * (NEARLY_FULL // 2), "nothing here|is empty"),
    "100 MB": (lambda: game() * (10**8 // len(game())), "too large|at most 2,000,000"),
    "a million lines": (lambda: "a\n" * (NEARLY_FULL // 2), "at most 200,000 lines"),
    "one long line": (lambda: "word " * (NEARLY_FULL // 5), "first line is the name"),
    "a name of accents": (lambda: "a" + "\u0301\u0316" * 400_000 + "\nBet.", "is the name"),
    "5,000 clauses": (lambda: game("Bet" + ", then bet" * 5_000), "at most 120 words"),
    "words after 5,000 commas": (lambda: game("Bet" + "," * 5_000 + " or not"), "4,800 char"),
    "5,000 nested conditions": (lambda: game("If nobody bets, " * 5_000 + "bet"), "120 words"),
    "5,000 nested brackets": (lambda: game("(" * 5_000 + "bet" + ")" * 5_000), "120 words"),
    "two of 16 with three of 20": (
        lambda: game(
            "Use two decks.",
            "Deal 13 cards each.",
            "Deal 20 common cards face up.",
            "You must use exactly two hole cards.",
        ),
        "ways to pick a hand",
    ),
    "junk under a heading": (
        lambda: "Ours\nNote: and\n" + filled(lambda rng, _: babble(rng, 20)[:70] + " of\n"),
        "1 to 100 rules|" + GAVE_UP,
    ),
    "5,000 rules": (lambda: game(*["Bet."] * 5_000), "1 to 100 rules"),
    "190,000 rules": (lambda: "Ours\n" + "Bet now\n" * 190_000, "1 to 100 rules"),
    "a deal of a million": (lambda: game("Deal 1000000 cards each."), "at most 16 cards"),
    "a million commons": (lambda: game("Deal 1000000 common cards."), "at most 20 common"),
    "a million table cards": (lambda: game("Deal 999999999 table cards up."), "too few cards"),
    "a number of 4,000 digits": (lambda: game(f"Deal {'9' * 4000} cards."), "cannot read"),
    "repeats of repeats": (
        lambda: game("Bet.", "Burn a card.", *["Repeat the last two steps 20 times."] * 90),
        "at most 200 steps",
    ),
    "thousands of steps": (
        lambda: game(*["Deal 16 cards, betting after each. " * 16] * 98),
        "at most 200 steps|" + GAVE_UP,
    ),
}
"""Refused by any door that takes rules."""

JUNK = {
    "junk variants": junk_variants,
    "junk that is slow to read": slow_variants,
    "junk prose": prose,
    "games that nobody wins": lambda _, n: f"Game {n}\n1. {HIGH[0]}\n\n",
    "names alone": lambda _, n: f"A game with a number (#{n})\nx\n",
}
"""Pieces of a text that is within every limit on size."""

FILES = {
    "binary": (lambda: random.Random(0).randbytes(10**6), "not a text file"),
    "20,000 variants": (
        lambda: "\n".join(text(f"Game {n}") for n in range(20_000)),
        "may hold 10,000",
    ),
    "zeros": (lambda: bytes(10**6), "not a text file"),
    "nested HTML": (lambda: HTML + "<div>" * 700_000, "at most 250,000 tags"),
    "unclosed HTML tags": (lambda: HTML + "<a " * 200_000, "HTML is broken"),
    "unclosed HTML comments": (lambda: HTML + "<!--" * 200_000, "HTML is broken"),
    "a huge HTML entity": (lambda: HTML + f"&#{'9' * 5_000};<p>", "HTML is broken"),
    "nested Markdown": (lambda: MARKDOWN + "[" * 3_000_000, "50,000 characters"),
    "an SQLite file cut short": (lambda: database("")[:5_000], "cannot be read as"),
    "another SQLite file": (lambda: database("DROP TABLE rules"), "no such table"),
    "an endless SQLite view": (
        lambda: database(f"""
            DROP TABLE aliases; CREATE VIEW aliases (pair_id, variant_id, alias) AS
            {COUNTING.format("")} SELECT i, i, i FROM n"""),
        "take too long",
    ),
    "a huge SQLite value": (
        lambda: database("""
            DROP TABLE sources;
            CREATE VIEW sources (source_id, name) AS SELECT 1, hex(zeroblob(400000000))"""),
        "too big",
    ),
    "an SQLite join that multiplies": (
        lambda: database(f"""
            UPDATE rules SET "full" = hex(zeroblob(2000));
            {COUNTING.format("LIMIT 9000")}
            INSERT INTO variant_rules SELECT i, 9001, 1, i FROM n"""),
        "over 16,000,000 characters",
    ),
}
"""Refused by `check` and `import`, which read every kind of file."""

try:
    HTMLParser().feed("<![ ]>")  # newer Pythons take it for a comment
except AssertionError:
    FILES["a broken HTML section"] = (lambda: HTML + "<![ ]>", "HTML is broken")

JUNK_PAGES = {
    "junk Markdown": lambda _, n: MARKDOWN + "![" * 10_000 + f"{n}\n",
    "junk HTML": lambda rng, n: (
        f"<h2>Game (#{n})</h2>" + "".join(f"<li>{babble(rng, 9)}</li>" for _ in range(9))
    ),
}


def record(**changes):
    play = cardnight.load("five-card-draw").start(seed=1)
    return json.dumps(json.loads(play.record()) | changes)


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def poker(**options):
    return cardnight.load("five-card-draw", **options)


def race():
    return cardnight.load("james-bond").start(seed=1)


CALLS = {
    "a record of 100 MB": (lambda: cardnight.replay(" " * 10**8), "too large"),
    "an empty record": (lambda: cardnight.replay(""), "not a Cardnight record"),
    "a binary record": (lambda: cardnight.replay(b'{"\xff": 1, "format": "\xff"}'), "not a Card"),
    "a nested record": (lambda: cardnight.replay('{"a":' + "[" * 10**6), "not a Cardnight record"),
    "a record of a million cards": (
        lambda: cardnight.replay(record(cards="As " * 10**6)),
        "repeated",
    ),
    "a record of a million moves": (
        lambda: cardnight.replay(record(moves=[[None, None, 1]] * 10**6 + [[9, "x", 1]])),
        "is no seat",
    ),
    "a record of a billion players": (lambda: cardnight.replay(record(players=10**9)), "2 to 10"),
    "start with a million cards": (lambda: poker().start(cards="As " * 10**6), "repeated"),
    "start with 100 MB of cards": (lambda: poker().start(cards="As" * 5 * 10**7), "at most"),
    "rank a million cards": (lambda: poker().rank("As " * 10**6), "repeated"),
    "rank nested lists": (lambda: poker().rank(nested(10**5)), "given as text"),
    "a move of 100 MB": (lambda: poker().start().apply(0, "x" * 10**8), "short text"),
    "a move of nested lists": (lambda: poker().start().apply(0, nested(10**5)), "short text"),
    "a seat of 5,000 digits": (lambda: poker().start().apply(10**5000, "fold"), "no seat"),
    "a time of 400 digits": (lambda: race().advance(10**400), "number of seconds"),
    "a name of 100 MB": (lambda: cardnight.load("x" * 10**8), "no game called"),
    "a path of 1 MB": (lambda: cardnight.load("./" + "x" * 10**6), "Cannot read"),
    "5,000 digits of players": (lambda: poker(players=10**5000), "2 to 10 players"),
    "an option of 5,000 digits": (lambda: poker(ante=10**5000), "option ante must be"),
    "an option of 100 MB": (lambda: poker(stacks="1," * 5 * 10**7), "option stacks must be"),
    "an option of nested lists": (lambda: poker(limit=nested(10**5)), "option limit must be"),
}

COMMANDS = {
    "--set with a huge number": (["rules", "razz", "--set", "ante=" + "9" * 10**5], "ante must"),
    "--set with a huge name": (["rules", "razz", "--set", "x" * 10**5 + "=1"], "has no option"),
    "a billion players": (["play", "razz", "--players", str(10**9)], "players, not"),
    "judge a hand of 40,000 cards": (["judge", "razz", "As " * 40_000], "repeated"),
    "judge 20,000 hands": (["judge", "razz", *["As 2s 3s 4s 5s"] * 20_000], "repeated"),
    "a trillion games": (["simulate", "razz", "--games", str(10**12)], "1,000,000,000"),
    "a trillion samples": (["odds", "razz", "--samples", str(10**12)], "10,000,000"),
    "a folder": (["check", "."], "Cannot read"),
}
