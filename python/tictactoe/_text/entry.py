"""What people type, reduced to one spelling."""

# A Japanese keyboard often types full-width characters: `Ｂ２` for `B2`. Unicode keeps them in the
# same order as ASCII, a fixed distance further on.
_DISTANCE = ord("Ａ") - ord("A")
# `unicodedata.normalize("NFKC", ...)` would do too much: it also turns `²` into 2.
_FULL_WIDTH_TO_ASCII = {code + _DISTANCE: code for code in range(ord("!"), ord("~") + 1)}
# What a Japanese input method types for the keys A, U and N.
_KANA_TO_KEY = str.maketrans("あうん", "AUN")


def normalize(entry: str) -> str:
    """Return `entry` in upper case and ordinary width, with no white space around it."""
    return entry.strip().translate(_FULL_WIDTH_TO_ASCII).upper()


def read_keys(typed: str) -> str:
    """The same for `play`, where a key may also arrive as kana."""
    return normalize(typed).translate(_KANA_TO_KEY)
