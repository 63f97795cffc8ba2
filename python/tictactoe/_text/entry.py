"""What people type, reduced to one spelling."""

# A Japanese keyboard often types full-width characters: `Ｂ２` for `B2`. Unicode keeps them in the
# same order as ASCII, a fixed distance further on.
_DISTANCE = ord("Ａ") - ord("A")
# This is narrower than `unicodedata.normalize("NFKC", ...)`, which would also make a 2 of `²`.
_FULL_WIDTH_TO_ASCII = {code + _DISTANCE: code for code in range(ord("!"), ord("~") + 1)}


def normalize(entry: str) -> str:
    """Return `entry` in upper case and ordinary width, with no white space around it."""
    return entry.strip().translate(_FULL_WIDTH_TO_ASCII).upper()
