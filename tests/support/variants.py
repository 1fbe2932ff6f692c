"""Variants as someone would type them."""

import cardnight

KITCHEN = """Kitchen Draw
Everyone gets three cards face down.
Twos are wild.
A round of betting.
Show hands: the highest hand takes the pot.
"""


def named(name):
    return KITCHEN.replace("Kitchen Draw", name)


def typed(*sentences):
    (variant,) = cardnight.read_rules("\n".join(["Typed", *sentences]))
    return variant
