"""A poker variant that has been read and found playable."""

from typing import TYPE_CHECKING

from cardnight._core.rules import Sheet

if TYPE_CHECKING:
    from .plan import Plan


class Variant:
    """What `read_rules` returns and `load` accepts."""

    def __init__(self, sheet: Sheet, plan: "Plan") -> None:
        self._sheet = sheet
        self._plan = plan

    @property
    def name(self) -> str:
        return self._sheet.name

    @property
    def id(self) -> str:
        return self._sheet.id

    @property
    def aliases(self) -> list[str]:
        return list(self._sheet.aliases)

    @property
    def tags(self) -> list[str]:
        return list(self._sheet.tags)

    @property
    def parent(self) -> str | None:
        """The name of the variant that this one grew from."""
        return self._sheet.parent

    @property
    def text(self) -> str:
        """The rules as a file that reads back into this variant."""
        return self._sheet.source or ""

    def describe(self) -> str:
        """How the rules were understood, in Cardnight's own words, as a file that reads back."""
        from .english.sentences import restated  # noqa: PLC0415  (listing games needs no grammar)

        lines = [f"{number}. {restated(rule)}" for number, rule in enumerate(self._sheet.rules, 1)]
        return "\n".join([self.name, "", *lines, ""])

    def __repr__(self) -> str:
        return f"<Variant: {self.name}>"
