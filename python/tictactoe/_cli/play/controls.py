"""What each key and click does on the screen. It knows nothing of terminals."""

from ..._core import SQUARES
from ..._game import commentary
from ..._game.match import Match
from ..._text.english import Messages

_NEW_GAMES = {"N": Match.new_game, "L": Match.next_level, "S": Match.swap_sides}


class Controls:
    """A match, and the state that only the screen has."""

    def __init__(self, match: Match, messages: Messages) -> None:
        self.match = match
        self.messages = messages
        self.cursor = SQUARES.index("B2")
        self.typed_row = ""  # The letter of a name that still lacks its digit.
        self._has_typed_a_name = False  # The latest key completed one.
        self.shows_hints = False
        self.notice = ""  # The reply to the latest key.

    def move_cursor(self, down: int, right: int) -> None:
        self.forget_last_key()
        row, col = divmod(self.cursor, 3)
        self.cursor = 3 * min(max(row + down, 0), 2) + min(max(col + right, 0), 2)

    def confirm(self) -> None:
        """Play at the cursor, unless this follows a typed name, or half of one."""
        if self._has_typed_a_name:  # It is played already, but every other mode wants Enter too.
            self._has_typed_a_name = False
        elif self.forget_last_key():
            self.notice = self.messages.not_a_square
        else:
            self.choose(self.cursor)

    def choose(self, square: int) -> None:
        self.forget_last_key()
        self.cursor = square
        if refusal := commentary.try_move(self.match, square, self.messages):
            self.notice = refusal
        else:
            self.shows_hints = False

    def type(self, key: str) -> None:
        """Act on one upper-case character."""
        name = self.forget_last_key() + key
        if name in SQUARES:
            self.choose(SQUARES.index(name))
            self._has_typed_a_name = True
        elif key in ("A", "B", "C"):
            self.typed_row = key
        elif key == "H":
            self._toggle_hints()
        elif key == "U":
            self.shows_hints = False
            self.notice = commentary.try_undo(self.match, self.messages)
        elif key == "N" or (key in _NEW_GAMES and self.match.level):
            self.shows_hints = False
            _NEW_GAMES[key](self.match)
        else:
            self.notice = self.messages.not_a_square

    def play_bot_move(self, move: int) -> None:
        self.match.play(move)
        self.shows_hints, self.notice = False, ""

    def _toggle_hints(self) -> None:
        if self.match.position.is_over:
            self.notice = self.messages.game_over
        else:
            self.shows_hints = not self.shows_hints

    def forget_last_key(self) -> str:
        """Clear what the key before this one left behind, and return its row letter, if any."""
        self._has_typed_a_name = False
        row, self.typed_row, self.notice = self.typed_row, "", ""
        return row
