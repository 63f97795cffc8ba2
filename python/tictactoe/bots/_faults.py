"""Whatever a bot raises, in words."""


def describe(error: BaseException) -> str:
    """Return a text such as "IndexError: list index out of range"."""
    try:
        detail = str(error)
    except Exception:  # The bot's own exception class may be broken too.
        detail = ""
    return f"{type(error).__name__}: {detail}" if detail else type(error).__name__
