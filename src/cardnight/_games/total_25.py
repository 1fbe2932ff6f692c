from .total_50 import Total50, totalling_sheet


class Total25(Total50):
    goal = 25
    sheet = totalling_sheet(25, parent="Total 50")
