"""Help for someone who is writing a rule."""

from msgspec import Struct


class Topic(Struct, frozen=True):
    """One section of the phrase reference."""

    title: str
    examples: tuple[str, ...]
    """Whole rules that can be read."""
    patterns: tuple[str, ...]
    """The phrases, with ``[optional parts]``, ``(this|that)`` choices and ``{holes}``."""


def completions(start: str) -> list[str]:
    """A few whole rules that begin with these words, the last of which may be unfinished."""
    typed = start.strip().lower()
    return [rule for t in reference() for rule in t.examples if rule.lower().startswith(typed)][:6]


def reference() -> list[Topic]:
    return [
        Topic("Dealing", ("Everyone gets three cards face down.",), ("deal {cards} each",)),
        Topic("Betting", ("A round of betting.",), ("[a] betting round",)),
    ]
