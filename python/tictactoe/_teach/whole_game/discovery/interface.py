"""All that a check must know in order to play a program. A second move shows the last of it."""

from typing import NamedTuple

from ...._core import check_winner
from ...._text.checklist import words
from ..findings import CannotTell, Finding, Wrong, require_no_failure
from ..running.run import Keys, Moment
from .drawing import Drawing, possible_contents
from .first_moves import FirstMoves
from .opening import Opening
from .spellings import Spelling

_ANYTHING = [""] * 9  # The contents of the squares, for as long as a mark is unknown.


class Interface(NamedTuple):
    """How a program begins, takes its moves and draws its board."""

    opening: Opening  # It has the answers to the opening questions.
    spelling: Spelling
    moves: list[Keys]  # For each square, in the order of the drawing.
    drawing: Drawing
    marks: str  # As it draws them: that of the side that begins, and then the other.
    has_computer: bool
    computers_opening: int | None  # Its square, if the computer begins.

    @property
    def persons_side(self) -> str:
        """Against a computer: "X" if the person begins, and "O" if the computer does."""
        return "X" if self.computers_opening is None else "O"


def interface_from(first: FirstMoves) -> Interface:
    """Return the interface, or raise a finding if the first two moves go wrong already."""
    other_mark, has_computer = _find_the_other_side(first)
    boards = [first.board_after(square) for square in first.replies]
    drawing = first.drawing(possible_contents(boards, first.mark + other_mark))

    computers_opening = _computers_opening(first, other_mark, drawing) if has_computer else None
    most_other_marks = max(board.count(other_mark) for board in boards)
    if has_computer:
        # A board that shows the computer's move only later does not say which squares are free.
        is_readable = most_other_marks >= (1 if computers_opening is None else 2)
    else:
        is_readable = most_other_marks == 0  # If not, one of our answers was taken for a move.
    if not is_readable:
        raise _lost_track(first, first.after(min(first.replies)))
    for square in range(9):
        if square != computers_opening and not _leaves_a_mark(first, square, drawing):
            raise _why_no_mark_appears(first, square, drawing)

    marks = first.mark + other_mark if computers_opening is None else other_mark + first.mark
    return Interface(
        first.opening, first.spelling, first.moves, drawing, marks, has_computer, computers_opening
    )


def _find_the_other_side(first: FirstMoves) -> tuple[str, bool]:
    """Make a second move. Return the other side's mark, and whether the computer plays it."""
    start, *later_squares = first.replies
    require_no_failure(first.after(start))
    if first.after(start).reply.then == "exits":
        raise Wrong(words().ends_after_one_move, first.after(start))

    before = first.board_after(start)
    # The computer may have taken a square, or may win at once without drawing its move.
    for second in sorted(later_squares, key=lambda square: not _blocks_a_line(before, square)):
        after = _last_board(first, first.after(start, second)) or before
        changed = {square for square in range(9) if after[square] != before[square]} - {start}
        new_marks = {after[square] for square in changed} - {first.mark}
        if second in changed and len(new_marks) == 1:
            other_mark = new_marks.pop()
            seen_at_start = {first.board_after(square)[start] for square in first.replies}
            if after[start] not in {other_mark, *seen_at_start}:
                # It draws an older mark in another way than the latest, which cannot be read.
                raise _lost_track(first, first.after(start, second))
            return other_mark, after[second] == first.mark
    raise _why_no_other_mark_appears(first, start, later_squares[0])


def _blocks_a_line(board: str, square: int) -> bool:
    """Return whether a character that is on `board` twice would make a line with `square`."""
    for character in {each for each in board if board.count(each) == 2}:
        cells = board[:square] + character + board[square + 1 :]
        if check_winner([cells[:3], cells[3:6], cells[6:]], character):
            return True
    return False


def _computers_opening(first: FirstMoves, its_mark: str, drawing: Drawing) -> int | None:
    """Return the square on which the computer has begun, if it has."""
    first_boards = drawing.read(first.after().reply.text).boards
    for square in range(9):
        later_boards = [first.board_after(other) for other in first.replies if other != square]
        if all(board[square] == its_mark for board in later_boards):
            # That may only be its favourite reply, unless it was there before the person's move.
            was_drawn = bool(first_boards) and first_boards[-1][square] == its_mark
            is_refused = not _leaves_a_mark(first, square, drawing)
            if was_drawn or is_refused or _was_overwritten(first, square, its_mark):
                return square
    return None


def _was_overwritten(first: FirstMoves, square: int, its_mark: str) -> bool:
    """Return whether the computer has two marks after each first move but the one on `square`."""
    with_one = [each for each in first.replies if first.board_after(each).count(its_mark) < 2]
    return with_one == [square]


def _last_board(first: FirstMoves, moment: Moment) -> str | None:
    boards = first.drawing(_ANYTHING).read(moment.reply.text).boards
    # A guide to the squares' numbers looks like a board too, but has no mark on it.
    likeliest = [board for board in boards if first.mark in board] or boards
    return likeliest[-1] if likeliest else None


def _leaves_a_mark(first: FirstMoves, square: int, drawing: Drawing) -> bool:
    """An extra message may have moved the board, so that the mark was not found at first."""
    boards = drawing.read(first.after(square).reply.text).boards
    return square in first.replies or any(board[square] == first.mark for board in boards)


def _why_no_other_mark_appears(first: FirstMoves, start: int, second: int) -> Finding:
    moment = first.after(start, second)
    board = _last_board(first, moment)
    if board and board[start] == board[second] == first.mark:
        # Marks that differ only in colour, or as P1 and P2 do, depend on the order of the moves.
        in_reverse = first.after(second, start)
        if _rows_in_colour(first, moment) == _rows_in_colour(first, in_reverse):
            return Wrong(words().moves_twice.format(mark=first.mark), moment)
    crash = moment.reply.crash
    if crash and crash.kind is not ValueError:  # That one may mean that no move was due.
        require_no_failure(moment)
    return _lost_track(first, moment)


def _why_no_mark_appears(first: FirstMoves, square: int, drawing: Drawing) -> Finding:
    moment = first.after(square)
    require_no_failure(moment)
    first_boards = drawing.read(first.after().reply.text).boards
    if first_boards and first_boards[-1][square] == first.mark:  # It was not free.
        return _lost_track(first, moment)
    shows_a_board = bool(drawing.read(moment.reply.text).boards)
    is_too_short_for_one = moment.reply.text.strip().count("\n") < 3
    if shows_a_board or is_too_short_for_one:
        return Wrong(words().no_mark, moment)
    return _lost_track(first, moment)


def _rows_in_colour(first: FirstMoves, moment: Moment) -> list[str]:
    lines = moment.reply.coloured_text.split("\n")
    return [lines[place.line] for place in first.places if -place.line <= len(lines)]


def _lost_track(first: FirstMoves, moment: Moment) -> CannotTell:
    return CannotTell(words().lost_track, moment)
