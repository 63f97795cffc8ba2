"""The checklist. A check returns if all is well, and otherwise raises one of the `findings`.

To add one, write its function here and put it in `CHECKS`. Its title and its sentences go into
`_text/checklist.py`, in both languages. The output, the JSON, the CSV and Gradescope's score then
include it, and the tests will point to the samples of output that must show it too. Add it to the
table in docs/teachers.md yourself.

`start` has no function: it is `ok` once `discovery/search.py` has found how to play the program.
"""

from collections.abc import Callable

from ..._text.checklist import words
from ..._text.display import one_line
from . import bad_moves, endings, second_game
from .findings import CannotTell, MayBeWrong, NotOffered, NotReached, Wrong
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
    try:
        seen.require_no_constant_as_winner()
        seen.require_no_winner_of_a_draw()
        seen.require_no_win_to_end_as_a_draw()
        seen.require_no_wrong_winner()
    except Wrong as fault:
        # It may be listing the results of earlier games.
        if tester.program.guard.may_have_read(seen.lines_at(fault.moment)):
            sentence = one_line([fault.sentence, words().may_come_from_a_file])
            raise MayBeWrong(sentence, fault.moment) from None
        raise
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
            bad_moves.require_refusals(tester, moves_before, [keys], most_times=2)


def off_board(tester: Tester) -> None:
    """A number that is off the board does no harm."""
    spelling = tester.interface.spelling
    turns_to_try = (0,) if tester.interface.has_computer else (0, 1)
    for moves_before in turns_to_try:
        legal_move = tester.interface.moves[LONG_WIN[moves_before]]
        bad, unclear = spelling.near_misses(), spelling.in_each_line(legal_move, "12")
        if len(spelling.axes) == 1:  # With two axes, 12 may be a row and a column.
            bad, unclear = bad + unclear, []
        bad_moves.require_no_harm(tester, moves_before, bad, unclear)
        bad_moves.require_refusals(tester, moves_before, spelling.far_misses(legal_move))


def letters(tester: Tester) -> None:
    """Letters in place of a move do no harm, and nor does Enter alone."""
    spelling = tester.interface.spelling
    for moves_before in (0, 1):
        legal_move = tester.interface.moves[LONG_WIN[moves_before]]
        bad = [("abc",), *spelling.spoiled(legal_move, "abc")]
        # Enter alone may ask for any free square, and ab may be a row and a column.
        unclear = [*spelling.in_each_line(legal_move, ""), *spelling.in_each_line(legal_move, "ab")]
        bad_moves.require_no_harm(tester, moves_before, list(dict.fromkeys(bad)), unclear)


def again(tester: Tester) -> None:
    """If it offers a second game, that follows the rules too, and "no" declines it."""
    if not tester.usual.end_questions:
        raise NotOffered
    try:
        agreed, answers = second_game.agree(tester)
    except CannotTell:
        second_game.decline(tester)
        raise
    if tester.has_a_fault("turns", "wins", "draws"):
        raise NotReached()
    second_game.play(tester, agreed, LONG_WIN)
    second_game.play(tester, second_game.agree_again(tester, answers), DRAW)
    if answers:
        second_game.decline(tester, unless=answers[0])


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
