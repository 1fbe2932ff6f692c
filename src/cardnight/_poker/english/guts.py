"""Sentences about guts: matching the pot, penalties and redeals."""

from ..penalties import NewKitty, Payers, Penalty
from ..plan import Consequence, IfFewIn
from ..stakes import Price
from ..standing import LosersMatch, Redeal
from .actions import Rules
from .terms import means, phrase, wording

wording("match", "[must] (match|matches) the pot")
wording(
    "losers", "{anyone} [who] {go_in} and (lost|loses)", "(each|every) loser", "[the|all] losers"
)
wording("shown", "(revealed|shown) [at the showdown]")
wording("again", "and [then] [(match|matches) it] (again|once more)")


@phrase("clause", "{losers} {match} [{again} for (each|every) {rank} {shown}]")
def _losers_match(rank: int | None = None) -> Rules:
    return (LosersMatch(rank),)


# "No one had to match" would abandon a full pot, so by ruling it reads as "someone".
wording("had_to_match", "({someone}|{nobody}) (had to match|matched) the pot")
wording(
    "pot_left",
    "if {nobody} {go_in} or {had_to_match}",
    "(while|as long as) [there are] chips [are|remain] in the pot",
)
wording("deal_again", "redeal [for all]", "deal again")
means("keeping", True, "(except|keeping|but keep) the table cards")


@phrase("clause", "{pot_left} {deal_again} [{keeping}]", "{deal_again} [{keeping}] {pot_left}")
def _redeal(keeping: bool = False) -> Rules:
    return (Redeal(table_stays=keeping),)


means("few_in", 1, "{nobody} {go_in}")
phrase("few_in", "(less|fewer) than {number} [players] {go_in}")(lambda number: number)

means("payers", "everyone", "{everyone}")
means("payers", "out", "{anyone} who (went|stayed|dropped) out")
means("payers", "best", "[the player with] the best hand")
phrase("payers", "[the player with] the {side} hand")(lambda side: side)


@phrase("consequence", "{payers} {match}", "{payers} [must] (pay|pays) {price} [(to|into) the pot]")
def _penalty(payers: Payers, price: Price | None = None) -> Consequence:
    return Penalty(payers, price)


@phrase("consequence", "{payers} [must] (reante|reantes|re ante|re antes|(ante|antes) again)")
def _ante_again(payers: Payers) -> Consequence:
    return Penalty(payers, Price("ante"))


@phrase(
    "consequence",
    "deal (another {number}|{number} more) table cards {down} as (another|a new) (kitty|table "
    "hand)",
)
def _new_kitty(number: int) -> Consequence:
    return NewKitty(number)


@phrase("clause", "(if|when) {few_in} [then] {consequence}")
def _if_few_in(few_in: int, consequence: Consequence) -> Rules:
    return (IfFewIn(few_in, consequence),)
