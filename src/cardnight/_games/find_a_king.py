from cardnight._core.cards import KING, Card, rank_name, rank_of
from cardnight._core.limits import MOST_PLAYERS
from cardnight._core.moves import Move
from cardnight._core.questions import Ask, Next
from cardnight._core.rules import Sheet

from ._common import DRAW
from ._rounds import DRAWN, ROUND_RULINGS, TIE_BREAK, Rounds, RoundTable


def finding_sheet(rank: int, parent: str | None = None) -> Sheet:
    wanted = rank_name(rank)
    return Sheet(
        name=f"Find a {wanted.title()}",
        summary=f"Turn cards until a {wanted} shows. The shortest search wins.",
        players=range(1, MOST_PLAYERS + 1),
        usual_players=3,
        tags=("family", "luck"),
        parent=parent,
        options=(TIE_BREAK,),
        rules=(
            "On your turn, turn cards over from a full deck, one by one.",
            f"Stop at the first {wanted}. You score the number of cards turned, the {wanted} "
            f"included.",
            "When all have had a turn, the lowest score wins. A tie means another round.",
        ),
        rulings=ROUND_RULINGS,
    )


class FindAKing(Rounds):
    wanted = KING
    sheet = finding_sheet(KING)

    def turn(self, table: RoundTable, seat: int) -> Next:
        prompt = f"Turn cards until you find a {rank_name(self.wanted)}."
        return Ask(seat, prompt, (DRAW,), self.draw)

    def draw(self, table: RoundTable, seat: int, move: Move) -> Next:
        card = table.draw(DRAWN)
        table.scores[seat] += 1
        if rank_of(card) != self.wanted:
            table.say("{0:who} turned {1:cards}.", seat, card)
            return self.turn(table, seat)
        table.say("{0:who} found {1:cards} in {2:#card}.", seat, card, table.scores[seat])
        return self.end_turn

    def alike(self, card: Card) -> bool:
        return rank_of(card) == self.wanted
