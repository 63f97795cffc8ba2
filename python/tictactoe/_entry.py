"""What people type, reduced to one spelling."""

# Not NFKC, which would also turn `²` into a digit.
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def normalize(entry: str) -> str:
    """Return `entry` in upper case and ordinary width, with no white space around it."""
    return entry.strip().translate(_FULL_WIDTH_TO_ASCII).upper()
