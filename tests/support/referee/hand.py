"""One random hand, played in both engines with the same cards and the same moves."""

import random
import warnings
from itertools import combinations

import cardnight

from ..plays import cards_in
from .betting import Round
from .payouts import AMENDMENTS, Showdown

_APPETITE = {"fold": 1, "check": 4, "call": 4, "bet": 3, "raise": 2}


class Disagreement(AssertionError):
    pass


class Hand:
    def __init__(self, classic, seed):
        self.rng = rng = random.Random(f"{classic} {seed}")
        players = rng.randint(2, classic.most_players)
        stacks = [rng.randint(1, rng.choice((4, 15, 60, 200))) for _ in range(players)]
        self.state = classic.theirs(stacks, players)
        self.deck = [repr(card) for card in self.state.deck]
        rng.shuffle(self.deck)
        game = cardnight.load(classic.game, players=players, stacks=stacks, **classic.options)
        self.play = game.start(seed=seed, cards=" ".join(self.deck))
        self.story = [f"{classic}, seed {seed}, stacks {stacks}"]
        self.drawn = {}
        self.decisions = 0
        self.showdown = None
        self.touched = set()
        """The house rules that came into this hand."""

    def compare(self):
        """Play to the end, or raise `Disagreement`."""
        with warnings.catch_warnings():
            # PokerKit warns when a rebuilt deck deals a discard.
            warnings.filterwarnings("ignore", "Returning reserved|A card being dealt")
            self._play()
        self._same("whether it is over", self.play.over, True)
        self._same("payoffs", self.play.payoffs, self._payoffs())
        return self

    def _play(self):
        state = self.state
        while state.status:
            if state.actor_index is not None:
                self._bet()
            elif state.can_stand_pat_or_discard():
                self._draw(state.stand_patter_or_discarder_index)
            else:
                self._run_the_table()

    def _same(self, what, ours, theirs):
        if ours != theirs:
            raise Disagreement(f"{what}: ours {ours}, theirs {theirs}; " + ", ".join(self.story))

    def _apply(self, seat, move):
        self.story.append(f"{seat} {move}")
        self.decisions += 1
        self.play.apply(seat, move)

    def _bet(self):
        betting, rng = Round(self.state, self.touched), self.rng
        while (seat := betting.actor()) is not None:
            self._same("who acts", self.play.to_act, [seat])
            legal = betting.legal()
            self._same("legal moves", list(map(str, self.play.legal(seat))), legal)
            verbs = list(dict.fromkeys(move.split()[0] for move in legal))
            [verb] = rng.choices(verbs, [_APPETITE[verb] for verb in verbs])
            sizes = [move for move in legal if move.startswith(verb)]
            move = rng.choice([sizes[0], sizes[-1], rng.choice(sizes), rng.choice(sizes[:8])])
            self._apply(seat, move)
            betting.apply(move)

    def _draw(self, seat):
        self._same("who draws", self.play.to_act, [seat])
        held = sorted(map(repr, self.state.hole_cards[seat]))
        choices = [list(c) for count in range(len(held) + 1) for c in combinations(held, count)]
        ours = [sorted(str(move).split()[1:]) for move in self.play.legal(seat)]
        self._same("legal discards", sorted(ours), sorted(choices))
        thrown = self.rng.choice(choices)
        self._apply(seat, " ".join(["draw", *thrown]) if thrown else "stand")
        self.state.stand_pat_or_discard("".join(thrown))
        # The stacked deck may run out, so PokerKit is given whatever we served.
        kept = set(held) - set(thrown)
        self.drawn[seat] = [c for c in cards_in(self.play, f"hand:{seat}", seat) if c not in kept]
        off_the_top = self.deck[: len(thrown)]
        del self.deck[: len(thrown)]
        self._same("cards not served", set(off_the_top) - set(self.drawn[seat]), set())

    def _run_the_table(self):
        state = self.state
        if state.can_collect_bets():
            state.collect_bets()
        elif state.card_burning_status:
            state.burn_card("??")
        elif (seat := state.hole_dealee_index) is not None:
            state.deal_hole((self.drawn.get(seat) or self.deck).pop(0))
        elif count := state.board_dealing_count:
            state.deal_board("".join(self.deck.pop(0) for _ in range(count)))
        elif state.showdown_index is not None:
            state.show_or_muck_hole_cards(True)
        else:
            if not self.showdown and not state.folded_status:
                self.showdown = Showdown(state)
            if state.can_kill_hand():
                state.kill_hand()
            elif state.can_push_chips():
                state.push_chips()
            else:
                state.pull_chips()

    def _payoffs(self):
        if not self.showdown:
            return self.state.payoffs
        pays = self.showdown.payoffs
        self._same("the model of PokerKit's payouts", pays(frozenset()), self.state.payoffs)
        amended = pays(AMENDMENTS)
        if amended != self.state.payoffs:
            self.touched |= {
                each
                for each in AMENDMENTS
                if pays(AMENDMENTS - {each}) != amended or pays({each}) != self.state.payoffs
            }
        return amended
