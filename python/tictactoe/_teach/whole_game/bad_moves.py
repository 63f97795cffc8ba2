"""Types a move that is not legal in the middle of a game, and sees what becomes of the game."""

import contextlib
import random
from functools import partial

from .boards import has_more_marks, keeps_the_marks
from .findings import CannotTell, Finding, Wrong, require_no_failure
from .game import EndedTooSoon, Game, MovedTwice
from .running.run import Keys
from .strategies import LONG_WIN, following, play_for_a_draw
from .tester import Tester

_next_square = following(LONG_WIN)


def next_move(tester: Tester, moves_before: int) -> Keys:
    """Return the legal move that follows a bad one, after so many ordinary moves."""
    return tester.interface.moves[_next_square(tester.game_after(moves_before).position)]


def require_no_crash_and_no_mark(tester: Tester, moves_before: int, keys: Keys) -> None:
    """The keys may be a command, such as 0 to quit or to undo. So nothing else is wrong."""
    game = tester.game_after(moves_before)
    game.run.type(*keys)
    if game.run.reply.then == "hangs":  # A command for a hint may think for a long time.
        raise CannotTell(tester.words.hangs, game.run.now())
    require_no_failure(game.run.now(), tester.words)
    fault = _mark_of_a_bad_move(tester, game)
    if fault and game.asks_for_a_move():
        # The board may have been an example or a hint, so see whether the mark stays.
        free = [square for square in LONG_WIN if game.boards()[-1][square] == " "]
        try:
            game.play(following(free)(game.position))
        except Wrong:
            raise fault from None


def require_a_taken_square_to_be_refused(tester: Tester, moves_before: int, square: int) -> None:
    """Type it once, and in another game twice: some programs check only the first attempt."""
    keys = tester.interface.moves[square]
    if _require_a_refusal(tester, moves_before, [keys]):
        _require_a_refusal(tester, moves_before, [keys, keys])


def require_a_far_miss_to_be_refused(tester: Tester, moves_before: int, keys: Keys) -> None:
    _require_a_refusal(tester, moves_before, [keys])


def _require_a_refusal(tester: Tester, moves_before: int, bad_moves: list[Keys]) -> bool:
    """The game must go on as if nothing had been typed. Return whether a whole move came next."""
    game = tester.game_after(moves_before)
    for keys in bad_moves:
        game.run.type(*keys)
    require_no_failure(game.run.now(), tester.words)
    asks_for_a_move = game.asks_for_a_move()
    try:
        _require_the_same_turn(tester, game)
    except Finding:
        tester.game_after(moves_before + 1)  # If this fails too, the bad move was not the cause.
        if len(bad_moves) == 1 and _goes_on_in_another_way(
            tester, moves_before, bad_moves[0], asks_for_a_move=asks_for_a_move
        ):
            return False
        raise
    if not tester.has_a_fault("turns", "wins", "draws"):
        _require_a_whole_game(tester, game)
    return True


def _require_the_same_turn(tester: Tester, game: Game) -> None:
    """Type a legal move after a bad one. It must leave the mark of the player who slipped."""
    words, after_the_bad_move = tester.words, game.run.now()
    mark = game.mark_of(game.position.turn)
    fault = _mark_of_a_bad_move(tester, game)
    if any(has_more_marks(board, game.position.cells) for board in game.boards()):
        fault = fault or Wrong(words.loses_the_turn.format(mark=mark), after_the_bad_move)
    if game.has_ended(after_the_bad_move):
        raise fault or Wrong(words.bad_move_ends_the_game, after_the_bad_move)
    try:
        game.play(_next_square(game.position))
    except Finding as finding:
        if fault:
            raise fault from None
        if isinstance(finding, MovedTwice):
            raise Wrong(words.loses_the_turn.format(mark=mark), finding.moment) from None
        raise


def _require_a_whole_game(tester: Tester, game: Game) -> None:
    """A program that counts its turns may have counted the bad move too."""
    strategy = _next_square
    if tester.interface.has_computer:
        strategy = partial(play_for_a_draw, rng=random.Random(0))
    try:
        game.play_on(strategy)
    except EndedTooSoon as fault:
        raise Wrong(tester.words.bad_move_is_counted, fault.moment) from None


def _goes_on_in_another_way(
    tester: Tester, moves_before: int, bad_move: Keys, *, asks_for_a_move: bool
) -> bool:
    """Return whether the game goes on rightly if we do not simply type the next whole move."""
    move = next_move(tester, moves_before)
    ways = []
    if not asks_for_a_move:
        ways.append(([bad_move, ("",)], move))  # It waits for Enter.
    if len(move) == 2:
        ways.append(([bad_move[:1]], move))  # It refuses a row before it asks for the column.
        ways.append(([bad_move], move[1:]))  # It asks again for the column alone.
        ways.append(([bad_move], move[:1]))  # It asks again for the row alone.
    for typed, keys in ways:
        game = tester.game_after(moves_before)
        for each in typed:
            game.run.type(*each)
        with contextlib.suppress(Finding):
            game.play(_next_square(game.position), keys)
            return True
    return False


def _mark_of_a_bad_move(tester: Tester, game: Game) -> Wrong | None:
    """Return the fault if the latest board has a new mark of the player who made a bad move."""
    cells, side = game.position.cells, game.position.turn
    now = game.run.now()
    for board in game.boards()[-1:]:
        if any(new == side != old for old, new in zip(cells, board, strict=True)):
            is_on_a_free_square = keeps_the_marks(board, cells)
            words = tester.words
            return Wrong(words.leaves_a_mark if is_on_a_free_square else words.overwrites, now)
    return None
