"""The names of the bots' levels, apart from the bots, which are slow to import."""

from cardnight._core.wording import either

LEVELS = ("normal", "hard", "easy", "random")
USUAL_LEVEL = "normal"


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"A bot's level is {either(LEVELS)}, not {level!r:.40}.")
