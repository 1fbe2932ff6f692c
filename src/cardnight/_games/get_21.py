from cardnight._core.cards import ACE, Card, rank_of
from cardnight._core.layout import Item, Offer, Track
from cardnight._core.limits import MOST_PLAYERS
from cardnight._core.moves import Move, move_of
from cardnight._core.questions import Ask, Next
from cardnight._core.rules import Sheet

from ._common import DRAW, points
from ._rounds import DRAWN, ROUND_RULINGS, TIE_BREAK, Rounds, RoundTable

GOAL = 21
STOP = move_of("stop")
ACE_LOW, ACE_HIGH = move_of("ace", (), 1), move_of("ace", (), 11)


class Get21(Rounds):
    unit = "point"
    lowest_wins = False
    sheet = Sheet(
        name="Get 21",
        summary="Draw towards 21 and stop in time. Go over and you score nothing.",
        players=range(1, MOST_PLAYERS + 1),
        usual_players=3,
        tags=("family", "press-your-luck"),
        options=(TIE_BREAK,),
        rules=(
            "On your turn, draw from a full deck and add up your cards, stopping when you like.",
            "A jack, queen or king counts 10, and a number card its number.",
            "When you draw an ace, choose whether it counts 1 or 11.",
            "You score your total, unless it passes 21: that is a bust, and scores 0.",
            "When all have had a turn, the highest score wins. A tie means another round.",
        ),
        rulings=(
            "You must draw at least one card. Exactly 21 ends your turn.",
            "Either value of an ace is always allowed, and it never changes afterwards.",
            "Later players see the earlier scores. One player may practise alone.",
            *ROUND_RULINGS,
        ),
    )

    def turn(self, table: RoundTable, seat: int) -> Next:
        return Ask(seat, "Draw your first card.", (DRAW,), self.draw_or_stop)

    def draw_or_stop(self, table: RoundTable, seat: int, move: Move) -> Next:
        if move == STOP:
            table.say("{0:who} stopped on {1}.", seat, table.total)
            return self.end_turn
        card = table.draw(DRAWN)
        if rank_of(card) == ACE:
            table.say("{0:who} drew {1:cards}.", seat, card)
            return Ask(seat, "Does your ace count 1 or 11?", (ACE_LOW, ACE_HIGH), self.fix_ace)
        table.total += points(card)
        table.say("{0:who} drew {1:cards}, making {2}.", seat, card, table.total)
        return self.count(table, seat)

    def fix_ace(self, table: RoundTable, seat: int, move: Move) -> Next:
        table.total += move.number
        table.say("{0:who} counted it as {1}, making {2}.", seat, move.number, table.total)
        return self.count(table, seat)

    def count(self, table: RoundTable, seat: int) -> Next:
        table.scores[seat] = table.total if table.total <= GOAL else 0
        if table.total < GOAL:
            prompt = f"You have {table.total}. Draw again, or stop?"
            return Ask(seat, prompt, (DRAW, STOP), self.draw_or_stop)
        table.say("{0:who} hit 21!" if table.total == GOAL else "{0:who} went bust.", seat)
        return self.end_turn

    def offer(self, table: RoundTable, seat: int, move: Move) -> Offer:
        if move.verb == "ace":
            return Offer(str(move), f"Count {move.number}, for {table.total + move.number}")
        return super().offer(table, seat, move)

    def progress(self, table: RoundTable) -> list[Item]:
        return [Track("Total", table.total, GOAL)]

    def alike(self, card: Card) -> int:
        return points(card)
