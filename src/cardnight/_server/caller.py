"""Who is making a request."""

from msgspec import Struct


class Caller(Struct, frozen=True):
    device: str | None
    """The hash of the browser's token. The token itself is never kept."""
    address: str
    local: bool
    """At the server's own machine, and not through a proxy."""
    base_url: str
