from .find_a_king import FindAKing, finding_sheet


class FindASeven(FindAKing):
    wanted = 7
    sheet = finding_sheet(7, parent="Find a King")
