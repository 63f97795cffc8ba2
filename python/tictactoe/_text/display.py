"""Text on a terminal: a user's text made safe to show, and the columns that text fills."""

import re
import unicodedata

LONGEST_QUOTE = 300


def printable(text: str, limit: int | None = None) -> str:
    """Return a user's `text` as one line, with its control characters escaped."""
    if limit and len(text) > limit:
        text = text[:limit] + "..."
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1]
        for c in " ".join(text.splitlines())
    )


def quoted(value: object) -> str:
    """Return `repr(value)` as one short line."""
    try:
        return printable(re.sub(r"\n\s*", " ", repr(value)), LONGEST_QUOTE)
    except Exception:  # A user's own `__repr__` may fail.
        return f"<{type(value).__name__}>"


def one_line(sentences: list[str]) -> str:
    """Join sentences with spaces, except in Japanese, which has none between them."""
    return " ".join(filter(None, map(str.strip, sentences))).replace("。 ", "。")


def percent(probability: float) -> str:
    # A rare loss must not read as none.
    return "<0.1%" if 0 < probability < 0.001 else f"{probability:.1%}"


def width(text: str) -> int:
    """Return how many columns of a terminal `text` fills."""
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def padded(text: str, columns: int) -> str:
    """Like `str.ljust`, but a wide character counts as two columns."""
    return text + " " * (columns - width(text))
