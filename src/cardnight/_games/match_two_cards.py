from .match_three_cards import MatchThreeCards, matching_sheet


class MatchTwoCards(MatchThreeCards):
    goal = 2
    sheet = matching_sheet("two", parent="Match Three Cards")
