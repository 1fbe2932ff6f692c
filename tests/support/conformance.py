"""What must hold of every game. `test_conformance.py` runs it on all that the catalogue has."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec import structs

import cardnight
from cardnight._core import events, record
from cardnight._core.audience import only
from cardnight._core.cards import FULL_PACK, JOKER, rank_of
from cardnight._core.layout import all_spots
from cardnight._core.moves import move_of, parse_move
from cardnight._core.scene import scene_of
from cardnight._games.two_to_ace import TwoToAce
from cardnight._poker.nodes import within

MOST_MOVES = 20_000
NONSENSE = [
    "",
    "dance",
    "draw 2c 2c",
    "bet 0",
    "raise 99999999",
    "claim 9",
    "take 1x",
    "pick",
    7,
    None,
]


def tells(rules):
    """What the rules themselves give away about a card that stays face down."""
    if isinstance(rules, TwoToAce):
        return rank_of  # a pick is right or wrong
    return rank_of if gives_away(rules) else lambda card: None


def gives_away(rules):
    """Whether hidden cards steer the play in public, as openers and forced folds do."""
    nodes = within((rules.plan.actions, rules.plan.triggers)) if rules.for_chips else ()
    return any(node.tells for node in nodes)


def check_game(game, seed, inspections=2):
    rng, play = random.Random(seed), game.start(seed=seed)
    moments = [play.clone()]
    while not play.over:
        assert len(moments) < MOST_MOVES, "the game does not end"
        seat = rng.choice(play.to_act)
        play.apply(seat, rng.choice(play.legal(seat)))
        check_conservation(play)
        moments.append(play.clone())
    check_result(play)
    check_record(play)
    check_secrets(play, rng)
    for moment in rng.sample(moments[:-1], min(inspections, len(moments) - 1)):
        check_moves(moment, rng)
        check_record(moment)
        check_secrets(moment, rng)
        check_imagining(moment, rng)


def state(play):
    seats = [*play.to_act[:1], None]
    return play._position.key(), play.record(), [play.view(seat).to_json() for seat in seats]


def check_conservation(play):
    table = play._position.table
    for number, zones in enumerate(table.packs()):
        cards = [card for zone in zones for card in table.cards(zone)]
        assert sorted(cards + table.deck * (number == 0)) == list(table.pack)
    if play._position.rules.for_chips:
        assert sum(play.payoffs) + table.pot == 0
        assert table.pot >= 0


def check_result(play):
    players = play.game.players
    assert play.winners == sorted(set(play.winners)) != []
    assert play.to_act == [] and play.deadline is None
    assert len(play.scores) == len(play.payoffs) == players
    assert sum(play.payoffs) == pytest.approx(0 if play._position.rules.for_chips else 1)
    assert json.loads(play.view(None).to_json())["result"]["reason"]
    with pytest.raises(cardnight.IllegalMove, match="over"):
        play.apply(0, "draw")


def check_record(play):
    again = cardnight.Play(record.replay(play._position.rules, record.read_record(play.record())))
    assert state(again) == state(play)


def check_moves(play, rng):
    """Listed moves are accepted and offered, others change nothing, and clones go their own way."""
    before = state(play)
    for seat in play.to_act[:4]:
        legal = play.legal(seat)
        assert len(set(map(str, legal))) == len(legal) > 0
        for move in legal if len(legal) < 40 else rng.sample(legal, 40):
            clone = play.clone()
            clone.apply(seat, str(move).upper())
            assert clone.record() != before[1]
        for move in NONSENSE:
            with pytest.raises(cardnight.IllegalMove):
                play.apply(seat, move)
        check_offers(play._position.when_ready(), seat)
    some_move = play.legal(play.to_act[0])[0]
    for seat in sorted({-1, *range(play.game.players + 1)} - set(play.to_act))[-4:]:
        assert len(play.legal(seat)) == 0
        with pytest.raises(cardnight.IllegalMove):
            play.apply(seat, some_move)
    assert state(play) == before


def check_offers(position, seat):
    """A front end that knows only the view can make every move."""
    view = json.loads(cardnight.Play(position).view(seat).to_json())
    offers = view["prompt"]["offers"]
    assert {offer["move"].split()[0] for offer in offers} == {m.verb for m in position.legal(seat)}
    drawn = {spot.zone for spot in all_spots(scene_of(position).layout)}
    showing = {card for zone in view["zones"].values() for card in zone["cards"]}
    for offer in offers:
        assert offer.keys() & {"label", "card", "zone"}
        assert "zone" not in offer or offer["zone"] in drawn
        assert "card" not in offer or offer["card"] in showing


def check_secrets(play, rng):
    for viewer in (rng.randrange(play.game.players), None):
        other = likest_twin(play, viewer, rng)
        assert other.view(viewer).to_json() == play.view(viewer).to_json()
        if viewer is None:
            continue
        real, unreal = play.seen_by(viewer), other.seen_by(viewer)
        assert list(real.legal) == list(unreal.legal)
        imagined = [seen.imagine(random.Random(1))._position for seen in (real, unreal)]
        assert imagined[0].table.pieces == imagined[1].table.pieces
        assert imagined[0].key() == imagined[1].key()
        for level in ("random", "easy") if real.legal else ():
            assert cardnight.bot(level, 1).choose(real) == cardnight.bot(level, 1).choose(unreal)


def check_imagining(play, rng):
    seat = play.to_act[0]
    imagined = play.seen_by(seat).imagine(rng)
    assert imagined.view(seat) == play.view(seat)
    for _ in range(60):
        if imagined.over:
            break
        seat = rng.choice(imagined.to_act)
        imagined.apply(seat, rng.choice(imagined.legal(seat)))
        check_conservation(imagined)


def likest_twin(play, viewer, rng):
    """Where a change of suit may change the play, as a flush may open, a few twins are tried."""
    if not gives_away(play._position.rules):
        return twin(play, viewer, rng)
    other = play.clone()  # if no twin can be played at all, as when only a flush could open
    for _ in range(20):
        with suppress(ValueError):
            other = twin(play, viewer, rng)
            if other.view(viewer) == play.view(viewer):
                break
    return other


def twin(play, viewer, rng):
    """The same game, with the cards that the viewer has never been shown changed about.

    It goes by the audiences that the rules gave, not by the gate, which is what is being tested.
    """
    written = record.read_record(play.record())
    tell = tells(play._position.rules)
    changed = []
    for deal in _between_fresh_decks(written.events):
        swap = _swap(deal, only(viewer), tell, play._position.table.pack, rng)
        changed += [_swapped(event, swap) for event in deal]
    blank = structs.replace(written, events=[])
    *_, position = record.replaying(play._position.rules, record.extended(blank, changed))
    return cardnight.Play(position)


def _between_fresh_decks(history):
    deals = [[]]
    for event in history:
        if isinstance(event, events.Shuffled) and not event.kept:
            deals.append([])
        deals[-1].append(event)
    return deals


def _swap(deal, viewer, tell, pack, rng):
    seen = set()
    for event in deal:
        if isinstance(event, events.Turned) and event.audience & viewer:
            seen.update(event.cards)
        elif isinstance(event, events.Dealt | events.Moved):
            audiences = list(event.audiences) * len(event.cards)
            seen.update(c for c, a in zip(event.cards, audiences, strict=False) if a & viewer)
    unseen = [card for card, copies in Counter(pack).items() if card not in seen and copies == 1]
    swap = {card: card for card in (*FULL_PACK, JOKER)}
    for kind in {tell(card) for card in unseen}:
        alike = [card for card in unseen if tell(card) == kind]
        swap.update(zip(alike, rng.sample(alike, len(alike)), strict=True))
    return swap


def _swapped(event, swap):
    if isinstance(event, events.Dealt):
        return structs.replace(event, cards=[swap[card] for card in event.cards])
    if isinstance(event, events.Played):
        move = parse_move(event.move)
        cards = tuple(swap[card] for card in move.cards)
        return structs.replace(event, move=str(move_of(move.verb, cards, move.number or None)))
    return event
