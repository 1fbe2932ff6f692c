"""The games that both engines have, each set to the same stakes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pokerkit as kit

_AUTOMATIC = (kit.Automation.ANTE_POSTING, kit.Automation.BLIND_OR_STRADDLE_POSTING)


@dataclass(frozen=True)
class Classic:
    game: str
    options: dict
    theirs: Callable
    """From the stacks and their number to a PokerKit state."""
    most_players: int = 10

    def __str__(self):
        return " ".join([self.game, *(f"{name}={value}" for name, value in self.options.items())])


class _FixedOmahaHighLow(kit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter):
    """Despite its name, PokerKit's class is pot limit."""

    betting_structure = kit.BettingStructure.FIXED_LIMIT
    max_completion_betting_or_raising_count = 4


def _fixed(game, kind):
    theirs = kind(_AUTOMATIC, True, 0, (1, 2), 2, 4)
    # Our cap of four bets counts the big blind. PokerKit's is a setting of each street.
    first = replace(theirs.streets[0], max_completion_betting_or_raising_count=3)
    theirs.streets = (first, *theirs.streets[1:])
    return Classic(game, {"limit": "fixed"}, theirs)


def _big_bet(game, limit, kind):
    return Classic(game, {"limit": limit}, kind(_AUTOMATIC, True, 0, (1, 2), 2))


def _stud(game, kind, bet):
    theirs = kind(_AUTOMATIC, True, 1, 1, bet, 2 * bet)
    return Classic(game, {"limit": "fixed", "min_bet": bet}, theirs, 7)


CLASSICS = (
    _fixed("texas-holdem", kit.FixedLimitTexasHoldem),
    _big_bet("texas-holdem", "no-limit", kit.NoLimitTexasHoldem),
    _big_bet("omaha", "pot", kit.PotLimitOmahaHoldem),
    _fixed("omaha-high-low", _FixedOmahaHighLow),
    _big_bet("short-deck-holdem", "no-limit", kit.NoLimitShortDeckHoldem),
    _stud("seven-card-stud", kit.FixedLimitSevenCardStud, 4),
    _stud("seven-card-stud-high-low", kit.FixedLimitSevenCardStudHighLowSplitEightOrBetter, 2),
    _stud("razz", kit.FixedLimitRazz, 2),
    _fixed("deuce-to-seven-triple-draw", kit.FixedLimitDeuceToSevenLowballTripleDraw),
    _fixed("badugi", kit.FixedLimitBadugi),
    Classic("kuhn-poker", {}, kit.KuhnPoker(_AUTOMATIC), 2),
    Classic("leduc-holdem", {}, kit.LeducHoldem(_AUTOMATIC), 2),
)
