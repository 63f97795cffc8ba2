"""The checklist. A check returns if all is well, and otherwise raises `Wrong` or `CannotTell`.

To add one, write its function here and put it in `CHECKS`. Its title and its sentences go into
`_text/checklist.py`, in both languages. The output, the JSON, the CSV and Gradescope's score then
include it, and the tests will point to the docs and the pinned CSV header that must show it too.

`start` has no function: it is `ok` once `discovery/search.py` has found how to play the program.
"""

from collections.abc import Callable

from ..._text.checklist import words
from . import bad_moves, endings, second_game
from .findings import CannotTell, NotOffered, NotReached
from .strategies import DRAW, LONG_WIN
from .tester import Tester, raise_the_clearest


def turns(tester: Tester) -> None:
    """Each move leaves one mark, the sides take turns, and the game does not end too soon."""
    raise_the_clearest(tester.games_for("turns"))


def wins(tester: Tester) -> None:
    """The game ends when a side has three in a row."""
    _require_games_to_end(tester, "wins", words().no_win_seen)


def draws(tester: Tester) -> None:
    """The game ends when the board is full."""
    _require_games_to_end(tester, "draws", words().no_draw_seen)


def result(tester: Tester) -> None:
    """What it says at the end is true."""
    seen = endings.Endings(tester)
    seen.require_no_braces()
    seen.require_no_winner_of_a_draw()
    seen.require_no_win_to_end_as_a_draw()
    seen.require_no_wrong_winner()
    seen.require_plain_wording()


def taken(tester: Tester) -> None:
    """A taken square is refused, and the same player moves again."""
    # Two people often have a copy of the code each. A computer makes every run slow.
    turns_to_try = (1,) if tester.interface.has_computer else (1, 2, 3)
    for moves_before in turns_to_try:
        cells = tester.game_after(moves_before).position.cells
        a_square_of_each_side = [cells.rindex(side) for side in "OX" if side in cells]
        for square in a_square_of_each_side:
            # It is typed twice as well, since some programs check only the first attempt.
            keys = tester.interface.moves[square]
            bad_moves.require_a_refusal(tester, moves_before, keys, most_times=2)


def off_board(tester: Tester) -> None:
    """A number that is off the board does no harm."""
    spelling = tester.interface.spelling
    turns_to_try = (0,) if tester.interface.has_computer else (0, 1)
    for moves_before in turns_to_try:
        for keys in spelling.near_misses():
            bad_moves.require_no_crash_and_no_mark(tester, moves_before, keys)
        legal_move = bad_moves.next_move(tester, moves_before)
        for keys in spelling.far_misses(legal_move):
            bad_moves.require_a_refusal(tester, moves_before, keys)


def letters(tester: Tester) -> None:
    """Letters in place of a move do no harm."""
    for moves_before in (0, 1):
        legal_move = bad_moves.next_move(tester, moves_before)
        for keys in [("abc",), *tester.interface.spelling.spoiled(legal_move, "abc")]:
            bad_moves.require_no_crash_and_no_mark(tester, moves_before, keys)


def again(tester: Tester) -> None:
    """If it offers a second game, that starts on an empty board and follows the rules too."""
    if not tester.usual.end_questions:
        raise NotOffered
    answers = second_game.find_answers(tester)
    if tester.has_a_fault("turns", "wins", "draws"):
        raise NotReached()
    for squares in (LONG_WIN, DRAW):
        second_game.play(tester, answers, squares)


CHECKS: list[Callable[[Tester], None]] = [
    turns,
    wins,
    draws,
    result,
    taken,
    off_board,
    letters,
    again,
]


def _require_games_to_end(tester: Tester, check: str, none_seen: str) -> None:
    games = tester.games_for(check)
    raise_the_clearest(games)
    if not games:
        # If games went wrong before their end, that is the reason, and it is reported already.
        raise NotReached() if any(game.finding for game in tester.played) else CannotTell(none_seen)
