"""PokerKit's betting, in our words, amended only where a named house rule differs."""

SHORT_BLIND = "a short big blind is called in full"
NO_IDLE_CHECK = "a blind that covers everyone is not asked to check"
NOT_REOPENED = "an all-in under the smallest bet does not reopen the betting"
NOT_CAPPED = "a short all-in does not count towards the cap"
STILL_TO_COMPLETE = "a short all-in over the bring-in can still be completed"


class Round:
    def __init__(self, state, touched):
        self.state, self.touched = state, touched
        self.acted = set()
        """Since the last full bet or raise."""
        self.short_all_ins = 0
        self.blind = 0 if state.player_count == 2 else 1
        self.lent = 0
        if state.street_index == 0 and any(state.blinds_or_straddles):
            self._lend(max(state.blinds_or_straddles) - state.bets[self.blind])

    def _lend(self, chips):
        """PokerKit's price to call is the largest bet, so a short blind borrows the rest."""
        self.lent += chips
        self.state.bets[self.blind] += chips
        self.state.payoffs[self.blind] -= chips

    def actor(self):
        """Who is to act, or None when the round is over."""
        state = self.state
        seat = state.actor_index
        if seat is not None and self._covers_everyone(seat):
            self.touched.add(NO_IDLE_CHECK)
            self._lend(-self.lent)
            assert state.check_or_call().amount == 0
            seat = state.actor_index
        if seat is None:
            self._lend(-self.lent)
        return seat

    def _covers_everyone(self, seat):
        state = self.state
        return all(
            state.stacks[other] + state.bets[other] - self.lent * (other == self.blind)
            <= state.bets[seat]
            for other in state.player_indices
            if other != seat and state.statuses[other]
        )

    def legal(self):
        state = self.state
        if self.lent and max(state.bets) == state.bets[self.blind]:
            self.touched.add(SHORT_BLIND)
        moves = ["fold"] * state.can_fold()
        if state.can_check_or_call():
            moves.append("call" if state.checking_or_calling_amount else "check")
        if state.can_post_bring_in():
            moves.append(f"bet {state.effective_bring_in_amount}")
        verb = "raise" if any(state.bets) else "bet"
        return list(dict.fromkeys(moves + [f"{verb} {total}" for total in self._totals()]))

    def _totals(self):
        state, seat = self.state, self.state.actor_index
        owed, smallest = max(state.bets) - state.bets[seat], self._smallest_bet()
        if not state.can_complete_bet_or_raise_to():
            return ()
        unmeasured = state.completion_betting_or_raising_amount < smallest
        if unmeasured and seat in self.acted and owed < smallest:
            self.touched.add(NOT_REOPENED)
            return ()
        cap = state.street.max_completion_betting_or_raising_count
        if cap and state.completion_betting_or_raising_count + self.short_all_ins >= cap:
            self.touched.add(NOT_CAPPED)
        most = state.max_completion_betting_or_raising_to_amount
        if self.lent and state.betting_structure.name == "POT_LIMIT":
            self.touched.add(SHORT_BLIND)
            most = min(most, max(state.bets) + owed + state.total_pot_amount - self.lent)
        return range(state.min_completion_betting_or_raising_to_amount, most + 1)

    def _smallest_bet(self):
        return self.state.street.min_completion_betting_or_raising_amount

    def _full_raise(self):
        return max(self._smallest_bet(), self.state.completion_betting_or_raising_amount)

    def apply(self, move):
        state, (verb, _, total) = self.state, move.partition(" ")
        self.acted.add(state.actor_index)
        if verb == "fold":
            state.fold()
        elif not total:
            state.check_or_call()
        elif state.can_post_bring_in() and int(total) == state.effective_bring_in_amount:
            state.post_bring_in()
        else:
            self._raise_to(int(total))

    def _raise_to(self, total):
        state, seat, completing = self.state, self.state.actor_index, self.state.completion_status
        full = total - (0 if completing else max(state.bets)) >= self._full_raise()
        state.complete_bet_or_raise_to(total)
        if full:
            self.acted = {seat}
            return
        self.short_all_ins += 1
        state.completion_betting_or_raising_count -= 1
        if completing:
            self.touched.add(STILL_TO_COMPLETE)
            state.completion_status = True
            state.completion_betting_or_raising_amount = 0
