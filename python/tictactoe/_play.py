"""`tictactoe.play`."""

from . import _hints
from ._core import Position


def play(
    x: "str | _hints.Bot" = "human",
    o: "str | _hints.Bot" = "perfect",
    *,
    lang: str | None = None,
    seed: int | None = None,
) -> Position:
    """Play one game through `input` and `print`, and return the last position.

    It needs no terminal, so it works in a notebook too. A side is "human", "easy", "medium",
    "perfect" or a bot. `lang` is "en" or "ja", and `seed` makes the levels repeat their moves.

    >>> play("perfect", "perfect", lang="en", seed=1).winner is None
    X played ...
    It's a draw!
    True
    """
    from ._game import anywhere  # Here, to keep `import tictactoe` quick.

    return anywhere.play(x, o, lang, seed)
