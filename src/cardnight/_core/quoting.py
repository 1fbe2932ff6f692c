"""Showing a refused value in an error."""


def quoted(value: object, width: int = 40) -> str:
    """The start of a value that was refused, however large it is."""
    try:
        return repr(value[:width] if isinstance(value, str | bytes) else value)[:width]
    except (ValueError, RecursionError):  # too many digits, or nested too deeply
        return "anything so large"
