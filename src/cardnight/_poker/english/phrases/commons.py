"""Sentences about cards in the middle: common cards and table cards."""

from ...board import Form
from ...nodes import Action, Effect, Rules
from ...steps.commons import DealCommons
from ...steps.paying import May, Provided
from ...steps.tablecards import DealTable, FillTable, NewKitty, TurnTable
from ...steps.turning import ChooseCommons, TurnCommons, Way
from ...steps.turns import Each
from ...values.landmarks import ORDINALS, Pick
from ...values.tests import Matches
from .terms import means, phrase, rule, series, step, topic, wording

topic(
    "Common cards and table cards",
    "Deal three common cards face up.",
    "Deal the flop.",
    "Lay five common cards face down in a cross.",
    "Lay nine common cards face down in a square.",
    "Lay six common cards face down in a circle.",
    "Lay two rows of four common cards face down.",
    "Turn one common card.",
    "Turn the corner common cards.",
    "Turn the next common card clockwise.",
    "Turn one common card from each row.",
    "Turn the middle common card.",
    "Lay three cards face down on the table.",
    "Turn one table card.",
)

wording("lay", "deal/lay/put/place [out]")
wording("on_table", "to/on the table/board", "in/to the middle/center/centre [of the table]")
means("is_up", True, "{up}")
means("is_up", False, "{down}")

means("form", "cross", "cross", "5 x 5 cross", "plus [sign]")
for _form in ("l", "v", "z", "h", "diamond"):
    means("form", _form, _form)
means("form", "circle", "circle/ring")
means("form", "square", "square/grid")
wording("z_drawn", "so that the last card in the top row is above the first card in the bottom row")
phrase("shape", "in a/an {form} [pattern/formation/shape]")(lambda form: form)
means("shape", "z", "in a z [pattern/formation/shape] {z_drawn}")
means("shape", "wheel", "in a circle with one in the {centre}")
means("grouping", "rows", "row~")
means("grouping", "sets", "set~/board~/flop~")


@phrase(
    "commons",
    "{is_up} {common}",
    "{common} [{is_up}] [{on_table}]",
    "{common} {on_table} {is_up}",
    "card~ [{is_up}] in common",
    "shared card~ [{is_up}]",
)
def _commons(is_up: bool = True) -> bool:
    return is_up


@step("[{lay}] {count:quantity} {commons} [{shape}]")
def _deal_commons(count: int, commons: bool, shape: Form = "") -> Action:
    return DealCommons((count,), commons, shape)


@step("[{lay}] {count} {commons} in a {across:number} x/by {high:number} square/grid")
def _square(count: int, commons: bool, across: int, high: int) -> Action | None:
    fits = across == high and count in (across * high, 4 * (across - 1))
    return DealCommons((count,), commons, "square") if fits else None


wording("one_more", "one/another [card]", "a/an {ordinal_word} [card]")
wording("ordinal_word", "fifth/sixth/seventh/eighth/ninth/tenth/eleventh/thirteenth")


@step(
    "{lay} {count} {commons} in a circle and [{lay}] {one_more} [{is_up}] in the {centre} [of the "
    "circle]"
)
def _wheel(count: int, commons: bool, is_up: bool | None = None) -> Action | None:
    return DealCommons((count + 1,), commons, "wheel") if is_up in (None, commons) else None


@step("{lay} {number} {grouping} of {count} {commons} [each]")
def _equal_rows(number: int, grouping: Form, count: int, commons: bool) -> Action | None:
    return DealCommons((count,) * number, commons, grouping) if number <= 20 else None


@step("{lay} {number} {commons} in a pyramid/triangle [pattern/formation/shape]")
def _pyramid(number: int, commons: bool) -> Action | None:
    rows = {sum(range(height + 1)): tuple(range(1, height + 1)) for height in range(2, 6)}
    return DealCommons(rows[number], commons, "rows") if number in rows else None


phrase("length", "[a row of] {number}")(lambda number: (number,))
series("lengths", "length", "[and]")


@step("{lay} {number} {commons} in {grouping} of {lengths}")
def _listed_rows(
    number: int, commons: bool, grouping: Form, lengths: tuple[int, ...]
) -> Action | None:
    return DealCommons(lengths, commons, grouping) if sum(lengths) == number else None


@step("{lay} {number} {grouping} of {commons} {lengths}")
def _unequal_rows(
    number: int, commons: bool, grouping: Form, lengths: tuple[int, ...]
) -> Action | None:
    return DealCommons(lengths, commons, grouping) if len(lengths) == number else None


means("street", 3, "flop")
means("street", 1, "turn/river")
step("[deal] [the/a] {street}")(lambda street: DealCommons((street,), True))
step("flop {number} [cards]")(lambda number: DealCommons((number,), True))

means("position", "the next", "the next")
means("position", "the top", "the top [{centre}]")
means("position", "the bottom", "the bottom [{centre}]")
means("position", "the left", "the left [{centre}]")
means("position", "the right", "the right [{centre}]")
for _corner in ("top left", "top right", "bottom left", "bottom right"):
    means("position", f"the {_corner}", f"the {_corner} [corner]")
means("position", "the middle", "the {centre}")
means("position", "the next clockwise", "the next clockwise")
means("position", "the next anticlockwise", "the next anticlockwise")
means("position", "the next but one", "the next but one")
means("position", "the next leftward", "the next leftward")
means("position", "the end", "(the|one|an) end")
means("group", "the corner", "the [four] corner")
means("group", "the edge", "the [four] edge/side")
means("group", "the opposite", "(the|two) opposite")
means("group", "every other", "every other")
means("group", "each row's next", "each rows next")
means("group", "the next column of", "(the next|one|a) [vertical] column of")
means(
    "group", "the next row of", "(the next/highest|one|a) [horizontal] row/pair/set of [unflipped]"
)
means("group", "all the", "all [of] the [remaining]", "the rest of the", "the remaining")

wording("of_shape", "in/of the square/circle/cross/diamond/grid")
wording("clockwise", "[going] [around] clockwise [around]")
means("route", "the next clockwise", "{clockwise} [and then spiraling/spiralling in]")
means(
    "route",
    "the next anticlockwise",
    "[going] [around] (counter clockwise|counterclockwise/anticlockwise) [around]",
)
means("route", "the next but one", "{clockwise} skipping every other card")
means("route", "the next leftward", "going right to left and then down")
means("route", "the next", "going left to right [and then down]", "except the {centre} one")
for _side in ("left", "right", "top", "bottom"):
    means("route", f"the {_side}", f"on/at the {_side} [side] [{{of_shape}}]")
means("route", "the middle", "in the {centre} [{of_shape}]")
means("spread_out", "the corner", "in/at/on the corners [{of_shape}]")
means("spread_out", "the edge", "on the edge~/side~ [{of_shape}]")
means("spread_out", "the opposite", "on opposite sides [{of_shape}] [{up}] [{clockwise}]")
means("spread_out", "each row's next", "from/in each row/set")
phrase("in_row", "in/from the {ordinal} row/set [of {common}]")(
    lambda ordinal: ORDINALS.index(ordinal)
)
means("in_row", 0, "in/from the top row")
means("in_row", -1, "in/from the bottom row")
wording("reveal", "{flip} [{up}]")


@step("{reveal} {position} ({common}|card) [{in_row}] [{of_shape}] [{up}]")
def _turn_one(position: Way, in_row: int | None = None) -> Action:
    return TurnCommons(position, 1, in_row)


@step("{reveal} ([any] one|a|the [next]) {common} [{up}] {route} [{up}]")
def _turn_along(route: Way) -> Action:
    return TurnCommons(route)


@step("{reveal} ({count}|the next {count:number}) [{more}] {common} [{in_row}] [{up}]")
def _turn_some(count: int, in_row: int | None = None) -> Action:
    return TurnCommons("the next", count, in_row)


step("{reveal} (another|the last/final) {common} [{up}]")(lambda: TurnCommons("the next"))
step("{reveal} {group} ({common}|cards) [{of_shape}] [{up}]")(lambda group: TurnCommons(group, 0))


@step("{reveal} [the] {count} {common} [{up}] {spread_out} [{up}]")
def _turn_spread(count: int, spread_out: Way) -> Action | None:
    usual = {"the opposite": 2, "each row's next": 1}.get(spread_out, 4)
    return TurnCommons(spread_out, 0) if count == usual else None


wording(
    "last_raiser",
    "the last player/person to raise/bet",
    "the player/person [who was] called [in the last (betting round|round [of betting])]",
)
means("not_centre", True, "non {centre}")


@step("{last_raiser} {flip} {count} [{not_centre}] {common} of their choice")
def _choose_commons(count: int, not_centre: bool = False) -> Action:
    return ChooseCommons(count, not_centre)


means("per_player", True, "per player", "for each player")


@step(
    "{lay} {count} [{more}] (table card~ {is_up}|{is_up} table card~) [{per_player}]",
    "{lay} {count} [{more}] (card~ {is_up}|{is_up} card~) to/on the table [as a table "
    "hand|{per_player}]",
)
def _deal_table(count: int, is_up: bool, per_player: bool = False) -> Action:
    return DealTable(count, is_up, per_player)


@step("{lay} a number of {is_up} table cards equal to [{multiple}] the number of players")
def _deal_table_each(is_up: bool, multiple: int = 1) -> Action:
    return DealTable(multiple, is_up, per_player=True)


@step("fill the table up to {number} card~", "deal table cards until there are {number}")
def _fill_table(number: int) -> Action | None:
    return FillTable(number) if number <= 16 else None


rule("if the table has less/fewer than {number} cards deal table cards until it does")(_fill_table)


@rule("{step} . if you have a card of that rank [{in_hand}] you {duty}")
def _that_rank(step: Rules, duty: Effect) -> Rules | None:
    holders = Each("each player", Provided(Matches(Pick("last", "table")), duty))
    return (*step, holders) if step == (DealTable(1, True),) and not isinstance(duty, May) else None


step("{reveal} ({count}|the next) table card~ [{up}]")(lambda count=1: TurnTable(count))
step("{reveal} [all [of]] the table cards [{up}]")(lambda: TurnTable(0))


@step(
    "deal (another {number}|{number} more) table card~ {down} as (another|a new) (kitty|table hand)"
)
def _new_kitty(number: int) -> Action:
    return NewKitty(number)
