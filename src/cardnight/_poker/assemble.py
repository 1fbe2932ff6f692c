"""From a list of rules to a plan, refusing rules that cannot make a game together."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TypeVar

from msgspec import Struct

from cardnight._core.cards import ACE, JOKER, pack_of
from cardnight._core.wording import counted

from . import standing
from .betting import BettingRound
from .dealing import Deal, DealTable, Draw, ExtraCards
from .declaring import IN_OR_OUT, Declare
from .hands import RUNS, SET_KINDS, STRAIGHT_FLUSH, USUAL_ORDER
from .penalties import NewKitty, Penalty
from .plan import Action, IfFewIn, Plan, Rule
from .rankings import Closest, High, Low, Ranking
from .showdown import Showdown

MOST_CARDS_HELD = 13

RuleT = TypeVar("RuleT", bound=Rule)


class Problem(Struct, frozen=True, order=True):
    line: int
    reason: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


def assemble(rules: Sequence[tuple[int, Rule]], first_line: int) -> Plan | list[Problem]:
    """Each rule comes with its line. Problems of the whole variant point at ``first_line``."""
    assembly = _Assembly(rules, first_line)
    plan = assembly.plan()
    return sorted(set(assembly.problems)) or plan


class _Assembly:
    def __init__(self, rules: Sequence[tuple[int, Rule]], first_line: int) -> None:
        self.rules = rules
        self.first_line = first_line
        self.problems: list[Problem] = []
        self.actions = tuple(self.every(Action))
        self.in_or_out = [rule for rule in self.every(Declare) if rule.choices == IN_OR_OUT]
        self.table_cards = sum(deal.count for deal in self.every(DealTable))
        self.wins = self.one(standing.Wins) or standing.Wins(("high",))
        if self.every(standing.ClosestTo) and self.wins.sides == ("low",):
            self.wins = standing.Wins(("high",))  # the closest hand wins, whatever it is called

    def every(self, kind: type[RuleT]) -> list[RuleT]:
        return [rule for _, rule in self.rules if isinstance(rule, kind)]

    def one(self, kind: type[RuleT]) -> RuleT | None:
        found = self.every(kind)
        for rule in found[1:]:
            self.need(rule == found[0], rule, f"This contradicts line {self.line(found[0])}.")
        return found[0] if found else None

    def line(self, rule: Rule | None) -> int:
        return next((line for line, other in self.rules if other is rule), self.first_line)

    def need(self, condition: object, rule: Rule | None, reason: str) -> None:
        if not condition:
            self.problems.append(Problem(self.line(rule), reason))

    def need_for(self, kind: type[Rule], condition: object, reason: str) -> None:
        for rule in self.every(kind):
            self.need(condition, rule, reason)

    def plan(self) -> Plan:
        sure, most_held, most_used = self.count_cards()
        size = self.hand_size(sure)
        deck, match = self.one(standing.Deck), self.one(standing.LosersMatch)
        plan = Plan(
            pack=pack_of(jokers=deck.jokers if deck else 0),
            actions=self.actions,
            high=self.high_ranking(size),
            low=Low(size),
            sides=self.wins.sides,
            wild=frozenset(card for rule in self.every(standing.Wild) for card in rule.cards),
            wild_first_shown=tuple(
                sorted({r.extreme for r in self.every(standing.WildFirstShown)}, reverse=True)
            ),
            wild_table_card=bool(self.every(standing.WildTableCard)),
            triggers=tuple(self.every(IfFewIn)),
            guts=bool(self.in_or_out),
            losers_match=match is not None,
            match_again_for=match.again_for if match else None,
            beat_table=bool(self.every(standing.BeatTable)),
            table_stays=any(rule.table_stays for rule in self.every(standing.Redeal)),
            legs=max((rule.legs for rule in self.every(standing.LegsToWin)), default=0),
            rounds=len(self.every(BettingRound)),
            table_cards=self.table_cards,
            extra_cards=bool(self.every(ExtraCards)),
            most_held=most_held,
            most_used=most_used,
        )
        for check in (self.check_deal, self.check_wilds, self.check_low, self.check_guts):
            check(plan)
        for check in (self.check_table, self.check_split, self.check_legs):
            check(plan)
        return plan

    def count_cards(self) -> tuple[int, int, int]:
        """Cards that every player is sure to hold, may hold, and may have pass through a hand."""
        sure = extra = drawn = 0
        for action in self.actions:
            if isinstance(action, Deal):
                sure += action.count
            elif isinstance(action, ExtraCards):
                extra += action.count
            elif isinstance(action, Draw):
                most = action.counts[-1]
                drawn += most
                held = counted(sure, "card")
                self.need(
                    most <= sure, action, f"A player holds {held} here, too few to draw {most}."
                )
            elif isinstance(action, Declare | BettingRound):
                self.need(sure, action, "Nobody has any cards yet; deal first.")
        self.need(sure, None, "No rule deals the players any cards.")
        self.need(
            sure + extra <= MOST_CARDS_HELD,
            None,
            f"A hand may hold at most {MOST_CARDS_HELD} cards.",
        )
        return max(sure, 1), max(sure + extra, 1), sure + extra + drawn

    def hand_size(self, sure: int) -> int:
        stated = self.one(standing.HandSize)
        if stated is None:
            return min(sure, 5)
        most = min(sure, 5)
        self.need(
            stated.size <= most, stated, f"A hand here can have at most {counted(most, 'card')}."
        )
        return min(stated.size, most)

    def high_ranking(self, size: int) -> Ranking:
        closest, supreme = self.one(standing.ClosestTo), self.one(standing.Supreme)
        for kind in (standing.PairsLose, standing.SummedDistance):
            self.need_for(
                kind, closest, "This needs a rule that the closest hand to something wins."
            )
        for ranks in (standing.Supreme, standing.HandOrder, standing.ClosestTo):
            self.need_for(
                ranks, "high" in self.wins.sides, "This ranks high hands, but only low wins."
            )
        if closest:
            for other in (standing.Supreme, standing.HandOrder):
                self.need_for(other, False, "This cannot apply when the closest hand wins.")
            self.need(
                len(closest.ranks) == size,
                closest,
                f"Name {counted(size, 'rank')}, one for each card.",
            )
            others = [rank for rank in closest.ranks if rank != ACE]
            ace_low = sum(others) < 8 * len(others)  # the end nearer to the other ranks
            target = sorted(1 if rank == ACE and ace_low else rank for rank in closest.ranks)
            return Closest(size, tuple(target), bool(self.every(standing.PairsLose)))
        if supreme:
            self.need(2 <= supreme.count <= min(size, 4), supreme, "No hand can hold that many.")
        return High(size, self.hand_order(size), (supreme.count, supreme.rank) if supreme else None)

    def hand_order(self, size: int) -> tuple[str, ...]:
        ignored = {
            kind for r in self.every(standing.Ignore) if not r.only_in_low for kind in r.kinds
        }
        if ignored:
            ignored.add(STRAIGHT_FLUSH)
        usual = tuple(kind for kind in USUAL_ORDER[size] if kind not in ignored)
        stated = self.one(standing.HandOrder)
        if stated is None:
            return usual
        kinds = tuple(kind for kind in stated.kinds if kind not in ignored)
        self.need(
            sorted(kinds) == sorted(usual),
            stated,
            f"Name each of these once: {', '.join(usual[::-1])}.",
        )
        sets = [kind for kind in kinds if kind in SET_KINDS]
        keeps_sets = sets == sorted(sets, key=SET_KINDS.index) and kinds[:1] == SET_KINDS[:1]
        runs = [kind for kind in kinds if kind in RUNS]
        keeps_runs = STRAIGHT_FLUSH not in runs[:-1]
        self.need(
            keeps_sets and keeps_runs, stated, "A hand cannot rank below one that it contains."
        )
        return kinds

    def check_deal(self, plan: Plan) -> None:
        showdowns = self.every(Showdown)
        self.need(
            showdowns, None, "No rule says who wins. Add one such as 'Showdown, high hand wins.'"
        )
        if showdowns:
            end = next(i for i, action in enumerate(self.actions) if action is showdowns[0])
            for action in self.actions[end + 1 :]:
                self.need(False, action, "This comes after the showdown, when the deal is over.")
        self.need(plan.most_players >= 2, None, "The deck has too few cards for two players.")

    def check_wilds(self, plan: Plan) -> None:
        for rule in self.every(standing.Wild):
            self.need(rule.cards <= set(plan.pack), rule, "The deck has no joker; add one first.")
        if JOKER in plan.pack:
            self.need_for(
                standing.Deck, JOKER in plan.wild, "Say what a joker does: 'Jokers are wild.'"
            )
        face_up = any(deal.face_up for deal in self.every(DealTable))
        self.need_for(
            standing.WildFirstShown, not face_up, "This needs a game with no cards dealt face up."
        )
        turned = face_up or plan.beat_table
        self.need_for(standing.WildTableCard, turned, "No table card is ever turned face up.")
        if plan.wild_first_shown:
            self.need_for(
                standing.Redeal, not plan.table_stays, "Table cards cannot stay with these wilds."
            )

    def check_low(self, plan: Plan) -> None:
        for rule in self.every(standing.Ignore):
            self.need(
                "low" in plan.sides or not rule.only_in_low, rule, "No low hand wins in this game."
            )
        for best in self.every(standing.BestLow):
            self.need("low" in plan.sides, best, "No low hand wins in this game.")
            wheel = {ACE, *range(2, len(best.ranks) + 1)}
            agrees = set(best.ranks) == wheel and len(best.ranks) >= plan.low.size
            self.need(agrees, best, "Only low hands with aces low and straights ignored are known.")

    def check_guts(self, plan: Plan) -> None:
        undeclared = "This needs a rule that players declare in or out."
        for kind in (standing.LosersMatch, IfFewIn):
            self.need_for(kind, plan.guts, undeclared)
        self.need_for(standing.Redeal, plan.guts, undeclared)
        for rule in self.every(Declare)[1:]:
            self.need(False, rule, "A deal can have only one declaration.")
        declared = False
        for action in self.actions:
            declared = declared or action in self.in_or_out
            self.need(
                declared or not isinstance(action, ExtraCards), action, "Nobody has gone in yet."
            )
        for trigger in plan.triggers:
            penalty = trigger.consequence
            if isinstance(penalty, Penalty) and penalty.payers not in ("everyone", "out"):
                self.need(
                    trigger.fewer_than == 1,
                    trigger,
                    "Hands can be compared only when nobody is in.",
                )
                self.need(
                    self.dealt_before_declaring() >= plan.high.size,
                    trigger,
                    "Hands are not complete by then.",
                )

    def dealt_before_declaring(self) -> int:
        end = self.actions.index(self.in_or_out[0]) if self.in_or_out else len(self.actions)
        return sum(action.count for action in self.actions[:end] if isinstance(action, Deal))

    def check_table(self, plan: Plan) -> None:
        enough = f"A table hand needs {counted(plan.high.size, 'card')} dealt to the table."
        self.need_for(standing.BeatTable, plan.table_cards >= plan.high.size, enough)
        one_pot = len(plan.sides) == 1 and not plan.legs
        self.need_for(
            standing.BeatTable, one_pot, "A table hand cannot be used with legs or a split pot."
        )
        for rule in self.every(standing.Redeal):
            self.need(
                plan.table_cards or not rule.table_stays, rule, "No cards are dealt to the table."
            )
        if plan.table_stays:
            opening = takewhile(lambda action: isinstance(action, Deal | DealTable), self.actions)
            early = sum(action.count for action in opening if isinstance(action, DealTable))
            self.need_for(
                DealTable,
                early == plan.table_cards,
                "Table cards that stay must be dealt at the start.",
            )
        for trigger in plan.triggers:
            if isinstance(kitty := trigger.consequence, NewKitty):
                used = plan.table_stays and plan.beat_table and trigger.fewer_than == 1
                self.need(
                    used,
                    trigger,
                    "A kitty is added only when nobody is in, to table cards that stay and must be "
                    "beaten.",
                )
                self.need(kitty.count >= plan.high.size, trigger, enough)
                self.need(
                    trigger is plan.triggers[-1], trigger, "Add the kitty after any other penalty."
                )

    def check_split(self, plan: Plan) -> None:
        sides = [rule for rule in self.every(Declare) if rule.choices != IN_OR_OUT]
        for rule in sides:
            self.need(len(plan.sides) == 2, rule, "This needs a pot that high and low hands split.")
        self.need(
            sides or not self.wins.declared, self.wins, "Nobody is asked to declare high or low."
        )
        both = any("both" in rule.choices for rule in sides)
        self.need_for(standing.BothMustSweep, both, "Nobody is asked to declare high, low or both.")

    def check_legs(self, plan: Plan) -> None:
        awarded = self.every(standing.PlaysForLeg)
        self.need_for(standing.PlaysForLeg, plan.legs, "Say how many legs take the pot.")
        self.need_for(
            standing.PlaysForLeg, not plan.guts, "Legs cannot be combined with going in or out."
        )
        for rule in self.every(standing.LegsToWin):
            self.need(awarded, rule, "No rule awards a leg.")
            self.need(
                rule.legs == plan.legs, rule, "Another rule gives a different number of legs."
            )
            steps = len({line for line, other in self.rules if isinstance(other, Action)})
            self.need(
                rule.repeats in (None, steps),
                rule,
                f"A leg must repeat the whole deal, which is {counted(steps, 'action')}.",
            )
