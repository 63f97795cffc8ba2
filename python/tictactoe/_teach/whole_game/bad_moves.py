"""Types something that is no legal move in the middle of a game, and sees what comes of it."""

import contextlib
import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..._core import Position
from ..._text.checklist import words
from .boards import has_more_marks, keeps_the_marks
from .discovery.questions import Question
from .findings import CannotTell, Finding, MayBeWrong, Wrong, require_no_failure
from .game import EndedTooSoon, Game, MovedTwice
from .running.run import Keys
from .strategies import LONG_WIN, following, play_for_a_draw
from .tester import Tester

_next_square = following(LONG_WIN)


class _Way(NamedTuple):
    """A way to carry on after a bad move."""

    bad_keys: list[Keys]  # What is typed before the legal move.
    legal_keys: Keys


def require_no_harm(
    tester: Tester, moves_before: int, bad_moves: Sequence[Keys], unclear: Sequence[Keys] = ()
) -> None:
    """None may crash the game or leave a mark. They may be commands, so nothing else is wrong.

    The `unclear` ones may leave a mark too, since a lenient program could read a move in them.
    """
    game = None
    for keys in [*bad_moves, *unclear]:
        if game:
            _type_a_bad_move(game, keys)
            if _has_refused(game):
                continue
        game = _require_no_crash(tester, moves_before, keys)
        if keys not in unclear:
            _require_no_mark(game)
        # A new run would repeat the computer's search, so one that has refused takes the next too.
        computer_has_moved = game.interface.has_computer and game.position != Position()
        if not (computer_has_moved and _has_refused(game)):
            game = None


def _require_no_crash(tester: Tester, moves_before: int, keys: Keys) -> Game:
    """Type `keys` after so many ordinary moves, and return the game for a closer look."""
    game = tester.game_after(moves_before)
    _type_a_bad_move(game, keys)
    if game.run.reply.then == "hangs":  # The keys may ask for a hint, which takes a long search.
        raise MayBeWrong(words().hangs, game.run.now())
    require_no_failure(game.run.now())
    return game


def _require_no_mark(game: Game) -> None:
    fault = _mark_of_a_bad_move(game)
    if fault and game.asks_for_a_move():
        # The board may have been an example or a hint, so see whether the mark stays.
        free = [square for square in LONG_WIN if game.last_board()[square] == " "]
        try:
            game.play(following(free)(game.position))
        except Wrong:
            raise fault from None


def _type_a_bad_move(game: Game, keys: Keys) -> None:
    """If the program refuses a row at once, no column follows."""
    game.run.type(*keys, until=lambda: game.asks_for_a_move() and bool(game.closing_lines()))


def _has_refused(game: Game) -> bool:
    """Return whether the board is as it was, and a whole move is due."""
    reply = game.run.reply
    if reply.then != "asks" or any(board != game.position.cells for board in game.boards()):
        return False
    if len(game.interface.moves[0]) > 1:  # Any other question may be for the column.
        return game.asks_for_a_move()
    has_the_first_prompt = reply.last_line == game.interface.opening.after().reply.last_line
    has_the_words = Question.at_the_end_of(reply.text).asks_for_a_move()
    return game.asks_for_a_move() or has_the_first_prompt or has_the_words


def require_refusals(
    tester: Tester, moves_before: int, bad_moves: Sequence[Keys], most_times: int = 1
) -> None:
    """The game must go on as if each had not been typed, even `most_times` in a row."""
    # One run saves a computer's searches. Between two people, two lost turns would cancel out.
    if tester.interface.has_computer and _refuses_all(
        tester, moves_before, [*bad_moves] * most_times
    ):
        return
    for keys in bad_moves:
        _require_a_refusal(tester, moves_before, keys, most_times)


def _refuses_all(tester: Tester, moves_before: int, bad_moves: Sequence[Keys]) -> bool:
    game = tester.game_after(moves_before)
    for keys in bad_moves:
        _type_a_bad_move(game, keys)
        if not _has_refused(game):
            return False
    with contextlib.suppress(Finding):
        _require_the_same_turn(game)
        _require_a_whole_game(game)
        return True
    return False


def _require_a_refusal(tester: Tester, moves_before: int, keys: Keys, most_times: int) -> None:
    for times in range(1, most_times + 1):
        game = tester.game_after(moves_before)
        for _ in range(times):
            game.run.type(*keys)
        require_no_failure(game.run.now())
        other_ways = _other_ways(game, keys) if times == 1 else []
        try:
            _require_the_same_turn(game)
        except Finding:
            tester.require_ordinary_moves_to_work(moves_before + 1)
            if any(_works(tester, moves_before, way) for way in other_ways):
                return
            raise
        if not tester.has_a_fault("turns", "wins", "draws"):
            _require_a_whole_game(game)


def _require_the_same_turn(game: Game) -> None:
    """Type a legal move after a bad one. It must leave the mark of the player who slipped."""
    after_the_bad_move = game.run.now()
    lost_turn = words().loses_the_turn.format(mark=game.mark_of(game.position.turn))
    # A changed board may be only an example, so it counts only if the next move goes wrong too.
    fault = _mark_of_a_bad_move(game)
    if fault is None and has_more_marks(game.last_board(), game.position.cells):
        fault = Wrong(lost_turn, after_the_bad_move)  # The computer has moved again.
    if game.has_ended(after_the_bad_move):
        raise fault or Wrong(words().bad_move_ends_the_game, after_the_bad_move)
    was_asking_for_a_move = game.asks_for_a_move()
    try:
        game.play(_next_square(game.position))
    except MovedTwice as moved_twice:
        raise fault or Wrong(lost_turn, moved_twice.moment) from None
    except CannotTell as doubt:
        if was_asking_for_a_move and not fault:
            raise MayBeWrong(words().differs_after_a_bad_move, doubt.moment) from None
        raise fault or doubt from None
    except Wrong as another_fault:
        raise fault or another_fault from None
    if fault and has_more_marks(game.last_board(), game.position.cells):
        raise fault


def _require_a_whole_game(game: Game) -> None:
    """A program that counts its turns may have counted the bad move too."""
    strategy = _next_square
    if game.interface.has_computer:
        strategy = partial(play_for_a_draw, rng=random.Random(0))
    try:
        game.play_on(strategy)
    except EndedTooSoon as fault:
        raise Wrong(words().bad_move_is_counted, fault.moment) from None


def _other_ways(game: Game, bad_move: Keys) -> list[_Way]:
    """Return what the program may want after `bad_move`, if it is not simply a whole move."""
    move = game.interface.moves[_next_square(game.position)]
    ways = []
    if not game.asks_for_a_move():
        ways.append(_Way([bad_move, ("",)], move))  # It waits for Enter.
    if len(move) == 2:
        row, column = move
        ways.append(_Way([bad_move[:1]], move))  # It refuses a row before it asks for the column.
        ways.append(_Way([bad_move], (column,)))  # It asks again for the column alone.
        ways.append(_Way([bad_move], (row,)))  # It asks again for the row alone.
    return ways


def _works(tester: Tester, moves_before: int, way: _Way) -> bool:
    game = tester.game_after(moves_before)
    for keys in way.bad_keys:
        game.run.type(*keys)
    with contextlib.suppress(Finding):
        game.play(_next_square(game.position), way.legal_keys)
        return True
    return False


def _mark_of_a_bad_move(game: Game) -> Wrong | None:
    """Return the fault if the latest board has a new mark of the player who made a bad move."""
    before, after, side = game.position.cells, game.last_board(), game.position.turn
    if not any(after[square] == side and before[square] != side for square in range(9)):
        return None
    is_on_a_free_square = keeps_the_marks(after, before)
    sentence = words().leaves_a_mark if is_on_a_free_square else words().overwrites
    return Wrong(sentence, game.run.now())
