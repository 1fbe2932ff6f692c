"""PokerKit's pots and hands, shared out by its rules or with named amendments.

With no amendment the result must be what PokerKit itself pays, which is checked on every hand.
"""

ONE_CHIP_EACH = "odd chips go one each"
POT_BY_POT = "each side pot is divided on its own"
HIGH_TAKES_ALL = "a side pot with no low goes to its high hand"
AMENDMENTS = frozenset({ONE_CHIP_EACH, POT_BY_POT, HIGH_TAKES_ALL})


class Showdown:
    """Made when every hand has been shown, before PokerKit kills those that cannot win."""

    def __init__(self, state):
        self.staked = list(state.payoffs)
        self.pots = [(pot.amount, pot.player_indices) for pot in state.pots]
        self.sides = [list(state.get_up_hands(0, side)) for side in state.hand_type_indices]

    def payoffs(self, amendments):
        sides, payoffs = self.sides, list(self.staked)
        winning = {seat for _, seats in self.pots for side in sides for seat in _best(side, seats)}
        for chips, seats in self._pots(winning, POT_BY_POT in amendments):
            shares = [_best(side, seats) for side in sides if any(side)]
            if HIGH_TAKES_ALL in amendments:
                shares = [winners for winners in shares if winners]
            parts = [chips - chips // 2, chips // 2] if len(shares) == 2 else [chips]
            for part, best in zip(parts, shares, strict=True):
                winners = best or seats
                each, odd = divmod(part, len(winners))
                for place, seat in enumerate(winners):
                    extra = place < odd if ONE_CHIP_EACH in amendments else odd * (place == 0)
                    payoffs[seat] += each + extra
        return payoffs

    def _pots(self, winning, apart):
        pots = []
        for chips, contenders in self.pots:
            seats = [seat for seat in contenders if seat in winning]
            merged = pots.pop()[0] if pots and pots[-1][1] == seats and not apart else 0
            pots.append((chips + merged, seats))
        return pots


def _best(side, seats):
    best = max((side[seat] for seat in seats if side[seat]), default=None)
    return [seat for seat in seats if best and side[seat] == best]
