import pytest

import cardnight
from cardnight._library import storage
from cardnight._library.catalogue import catalogue, shipped
from cardnight._library.entry import Entry
from cardnight._library.family_tree import family_tree
from cardnight._library.shelf import Shelf

from support.library import HIGH, LOW, files_in, variant


def imported(title, *headings, rules=HIGH):
    return Entry.of(variant(title, *headings, rules=rules), "imported")


def own(title, *headings, rules=HIGH):
    return Entry.of(variant(title, *headings, rules=rules), "own")


@pytest.fixture
def take_in(tmp_path):
    """Imports twice, since the second time must never change anything."""

    def run(*arrivals, replace=False):
        placements = Shelf(tmp_path).take_in(arrivals, replace=replace)
        before = files_in(tmp_path)
        again = Shelf(tmp_path).take_in(arrivals, replace=replace)
        assert files_in(tmp_path) == before
        assert [each.entry.id for each in again] == [each.entry.id for each in placements]
        return [f"{each.outcome} {each.entry.id}" for each in placements]

    return run


@pytest.mark.parametrize(
    ("name", "game", "hidden"),
    [
        ("Baseball", "baseball-9001", "baseball"),
        ("Bullet", "bullet-9001", "bullet"),
        ("Monte Carlo", "monte-carlo-9001", "three-card-guts"),
    ],
)
def test_a_namesake_of_a_shipped_game_gets_its_own_id(take_in, tmp_path, name, game, hidden):
    assert take_in(imported(f"{name} (#9001)")) == [f"added {game}"]
    games = catalogue(tmp_path)
    assert games.find(name).id == hidden
    for wanted in (game, "#9001", f"{name} (#9001)"):
        assert games.find(wanted).rules(2, {}).sheet.id == game


def test_the_very_game_that_is_shipped_is_not_added_but_an_altered_one_is(take_in, tmp_path):
    bullet = cardnight.read_rules(shipped().find("bullet").listing.source.upper())[0]
    assert take_in(Entry.of(bullet, "imported")) == ["shipped bullet"]
    assert take_in(own("Bullet (#323)")) == ["added bullet-323"]
    assert catalogue(tmp_path).find("#323").id == "bullet"


def test_names_that_give_one_id_are_both_kept(take_in):
    assert take_in(own("Tic Tac"), own("Tic-Tac", rules=LOW), own("Tic Tac 2"), own("Tic Tac")) == [
        "added tic-tac",
        "added tic-tac-3",
        "added tic-tac-2",
        "unchanged tic-tac",
    ]


def test_a_newer_database_updates_what_came_from_it(take_in, tmp_path):
    take_in(imported("Duo (#9001)"))
    assert take_in(imported("Duo (#9001)", rules=LOW)) == ["updated duo"]
    assert catalogue(tmp_path).find("duo").sheet.rules == LOW


def test_ones_own_is_overwritten_only_by_ones_own_text_on_request(take_in, tmp_path):
    Shelf(tmp_path).save(variant("Duo (#9001)"))
    assert take_in(imported("Duo (#9001)", rules=LOW), replace=True) == ["added duo-9001"]
    assert take_in(own("Duo (#9001)", "Tags: new")) == ["withheld duo"]
    assert catalogue(tmp_path).find("duo").listing.tags == ()
    assert take_in(own("Duo (#9001)", "Tags: new"), replace=True) == ["updated duo"]
    assert catalogue(tmp_path).find("duo").listing.tags == ("new",)


def test_new_headings_for_an_imported_game_make_it_ones_own_on_request(take_in, tmp_path):
    take_in(imported("Duo (#9001)"))
    assert take_in(own("Duo (#9001)", "Tags: new")) == ["unchanged duo"]
    assert take_in(own("Duo (#9001)", "Tags: new"), replace=True) == ["updated duo"]
    assert take_in(imported("Duo (#9001)"), replace=True) == ["unchanged duo"]
    assert catalogue(tmp_path).find("duo").listing.tags == ("new",)


def test_an_interrupted_import_adds_nothing(tmp_path, monkeypatch):
    Shelf(tmp_path).save(variant("Ours"))
    before, put = files_in(tmp_path), storage.put

    def interrupted(database, entry, key):
        put(database, entry, key)
        if entry.id == "second":
            raise KeyboardInterrupt

    monkeypatch.setattr(storage, "put", interrupted)
    with pytest.raises(KeyboardInterrupt):
        Shelf(tmp_path).take_in([own("First"), own("Second"), own("Third")])
    assert files_in(tmp_path) == before


def outline(branches):
    return {b.entry.id if b.entry else b.name: outline(b.children) for b in branches}


def test_the_tree_follows_numbers_and_survives_missing_parents_and_rings(take_in, tmp_path):
    take_in(
        imported("Baseball (#9001)", "Parent: (#9999)"),
        imported("Bunt (#9002)", "Parent: Baseball (#9001)"),
        imported("Namesake (#9003)", "Parent: Bullet (#9998)"),
        own("Hen", "Parent: Egg"),
        own("Egg", "Parent: Hen"),
        own("Chick", "Parent: Egg"),
        own("Narcissus", "Parent: Narcissus"),
    )
    games = catalogue(tmp_path)
    assert outline(family_tree(games, [e for e in games.entries if e.origin != "shipped"])) == {
        "hen": {"egg": {"chick": {}}},
        "Narcissus": {"narcissus": {}},
        "#9999": {"baseball-9001": {"bunt": {}}},
        "Bullet": {"namesake": {}},
    }
    assert [child.id for child in games.children(games.find("#9001").sheet)] == ["bunt"]
    assert games.children(games.find("baseball").sheet) == []
