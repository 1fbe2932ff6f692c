from cardnight._core.cards import Card
from cardnight._core.layout import Item, Track
from cardnight._core.limits import MOST_PLAYERS
from cardnight._core.moves import Move
from cardnight._core.questions import Ask, Next
from cardnight._core.rules import Sheet

from ._common import DRAW, points
from ._rounds import DRAWN, ROUND_RULINGS, TIE_BREAK, Rounds, RoundTable


def totalling_sheet(goal: int, parent: str | None = None) -> Sheet:
    return Sheet(
        name=f"Total {goal}",
        summary=f"Add up cards until you reach {goal}. The fewest cards win.",
        players=range(1, MOST_PLAYERS + 1),
        usual_players=3,
        tags=("family", "luck"),
        parent=parent,
        options=(TIE_BREAK,),
        rules=(
            "On your turn, turn cards over from a full deck and add them up.",
            "An ace counts 11, a jack, queen or king 10, and any other card its number.",
            f"Stop on reaching {goal} or more. You score the number of cards that it took.",
            "When all have had a turn, the lowest score wins. A tie means another round.",
        ),
        rulings=ROUND_RULINGS,
    )


class Total50(Rounds):
    goal = 50
    sheet = totalling_sheet(50)

    def turn(self, table: RoundTable, seat: int) -> Next:
        return Ask(seat, f"Draw until you reach {self.goal}.", (DRAW,), self.draw)

    def draw(self, table: RoundTable, seat: int, move: Move) -> Next:
        card = table.draw(DRAWN)
        table.scores[seat] += 1
        table.total += points(card)
        table.say("{0:who} drew {1:cards}, making {2}.", seat, card, table.total)
        if table.total < self.goal:
            return self.turn(table, seat)
        table.say("{0:who} reached {1} in {2:#card}.", seat, self.goal, table.scores[seat])
        return self.end_turn

    def progress(self, table: RoundTable) -> list[Item]:
        return [Track("Total", table.total, self.goal)]

    def alike(self, card: Card) -> int:
        return points(card)
