"""A poker variant that has been read and found playable."""

from cardnight._core.rules import Sheet

from .plan import Plan


class Variant:
    """What `read_rules` returns and `load` accepts."""

    def __init__(self, sheet: Sheet, plan: Plan) -> None:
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

    def __repr__(self) -> str:
        return f"<Variant: {self.name}>"
