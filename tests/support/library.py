"""Variants and databases made up for tests of the library."""

import sqlite3
from contextlib import closing

import cardnight

HIGH = ("Deal two cards each.", "High hand wins.")
LOW = ("Deal two cards each.", "Low hand wins.")
UNREADABLE = ("Deal two cards each.", "Losers buy the pizza.", "High hand wins.")


def text(title, *headings, rules=HIGH):
    numbered = [f"{number}. {rule}" for number, rule in enumerate(rules, 1)]
    return "\n".join([title, *headings, "", *numbered, ""])


def variant(title, *headings, rules=HIGH):
    return cardnight.read_rules(text(title, *headings, rules=rules))[0]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def poker_db(path, *variants):
    """A file with the tables that are read. Each variant is its number, name, parent and rules."""
    with closing(sqlite3.connect(path)) as data, data:
        data.executescript("""
            CREATE TABLE variants (variant_id, name, parent_id, source_id);
            CREATE TABLE sources (source_id, name);
            CREATE TABLE rules (rule_id INTEGER PRIMARY KEY, "full");
            CREATE TABLE variant_rules (pair_id, variant_id, rule_id, rule_order);
            CREATE TABLE aliases (pair_id INTEGER PRIMARY KEY, variant_id, alias);
            CREATE TABLE tags (tag_id, tag);
            CREATE TABLE variant_tags (pair_id INTEGER PRIMARY KEY, variant_id, tag_id);
            INSERT INTO sources VALUES (1, 'Aunt May');
            INSERT INTO tags VALUES (1, 'straight');
        """)
        for number, name, parent, rules in variants:
            data.execute("INSERT INTO variants VALUES (?, ?, ?, 1)", (number, name, parent))
            data.execute("INSERT INTO variant_tags VALUES (NULL, ?, 1)", (number,))
            data.execute("INSERT INTO aliases VALUES (NULL, ?, ?)", (number, f"Deal, {number}"))
            for order, rule in reversed(list(enumerate(rules, 1))):
                key = data.execute("INSERT INTO rules VALUES (NULL, ?)", (rule,)).lastrowid
                data.execute(
                    "INSERT INTO variant_rules VALUES (NULL, ?, ?, ?)", (number, key, order)
                )
    return path
