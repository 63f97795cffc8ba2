"""Decides whether a program has really ended a game that the rules have ended.

A program that still asks for something may be offering another game, or may have begun one. Its
words would not tell us which in every language, so a move is typed to see what it does.
"""

from ..._text.checklist import words
from .boards import has_more_marks, is_a_new_game
from .findings import MayBeWrong, Wrong
from .game import Game
from .usual_output import question_of


def require_an_end(game: Game) -> None:
    """Raise `Wrong` if the game goes on. This may type more, so the run is of no further use."""
    if game.stopped_unseen:
        return
    end, winner = game.run.now(), game.position.winner
    if winner and _shows_a_later_move(game):
        raise Wrong(words().move_after_a_win.format(mark=game.mark_of(winner)), end)
    if end.reply.then != "asks":
        return
    goes_on = _goes_on_at_its_usual_prompt(game) if game.asks_for_a_move() else _takes_a_move(game)
    if goes_on and winner:
        raise Wrong(words().goes_on_after_a_win.format(mark=game.mark_of(winner)), end)
    if goes_on:
        raise Wrong(words().goes_on_after_a_draw, end)
    if winner:
        game.usual.end_questions.add(question_of(game.reading(end)))


def _takes_a_move(game: Game) -> bool:
    """It asks something new. That is most likely "Play again?", so only a new mark counts."""
    game.run.type(*game.interface.moves[_squares_to_try(game)[0]])
    return _shows_a_later_move(game)


def _goes_on_at_its_usual_prompt(game: Game) -> bool:
    end = game.run.now()
    announced_the_end = bool(game.closing_lines())
    has_a_prompt = bool(game.reading().lines)
    for square in _squares_to_try(game):
        game.run.type(*game.interface.moves[square])
        if _shows_a_later_move(game):
            return True
        if any(map(is_a_new_game, game.boards())):
            game.usual.restarts_unasked = True
            return False
        if game.run.reply.then != "asks" and not has_a_prompt:
            return False  # It may only have waited for Enter before it exits.
        if not game.asks_for_a_move():
            if announced_the_end:
                raise MayBeWrong(words().asks_once_more, end)
            return True  # It has noticed the end only now, a move late.
    if not announced_the_end:
        return True
    # It has announced the end, and refuses every move. It may be waiting for a command such as
    # "new". On a full board it would refuse them in any case, so there its wins must show that.
    is_full = " " not in game.position.cells
    waits_like_this_after_a_win = bool(game.usual.end_questions & game.usual.move_questions)
    return is_full and not waits_like_this_after_a_win


def _squares_to_try(game: Game) -> list[int]:
    """Return two squares, free ones if there are any. In a new game, the computer may have one."""
    cells = game.position.cells
    free_first = sorted(range(9), key=lambda square: cells[square] != " ")
    return free_first[:2]


def _shows_a_later_move(game: Game) -> bool:
    return any(has_more_marks(board, game.position.cells) for board in game.boards())
