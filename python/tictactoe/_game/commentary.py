"""What `play` and `analyze` say about a match, a position or a move."""

from .._core import SQUARES, Board, MoveAnalysis, Position
from .._text.english import Messages
from .match import Match


def try_move(match: Match, square: int, messages: Messages) -> str | None:
    """Play a person's move, or return why it cannot be played."""
    if match.position.is_over:
        return messages.game_over
    if match.bot_to_move:
        return messages.bots_turn
    if square not in match.position.legal_moves:
        return messages.taken.format(square=SQUARES[square])
    match.play(square)
    return None


def try_undo(match: Match, messages: Messages) -> str:
    """Take back a person's move if there is one, and return the reply."""
    return messages.undone if match.undo() else messages.nothing_to_undo


def last_move(match: Match, messages: Messages) -> str:
    """Return who played what, or "" at the start."""
    if (move := match.last_move) is None:
        return ""
    return messages.played.format(mark=match.position.cells[move], square=SQUARES[move])


def advice(position: Position, messages: Messages) -> str:
    """Return the best move of an unfinished game, and why it is best."""
    options = position.analyze()
    best = options[0]
    if best.value < 0:
        return messages.best_loses.format(square=SQUARES[best.move])
    if len(options) > 1 and all(option.value == 0 for option in options):
        return messages.all_draw
    return messages.best[best.reason or best.value].format(square=SQUARES[best.move])


def lesson(match: Match, messages: Messages) -> str:
    """Return where a person who has lost went wrong, or ""."""
    if (moves := match.turning_point()) is None:
        return ""
    return messages.lesson.format(played=SQUARES[moves[0]], better=SQUARES[moves[1]])


def labelled_board(board: Board | Position) -> str:
    """Return the board with its row letters and column numbers."""
    rows = zip("ABC", str(board).splitlines(), strict=True)
    return "\n".join(["  1 2 3", *(f"{letter} {row}" for letter, row in rows)])


def result(winner: str | None, messages: Messages) -> str:
    """Return how a finished game ended."""
    return messages.wins.format(mark=winner) if winner else messages.draw


def outcome(option: MoveAnalysis, messages: Messages) -> str:
    """Return where a move leads, such as "wins in 3"."""
    return messages.outcomes[option.value].format(plies=option.plies)
