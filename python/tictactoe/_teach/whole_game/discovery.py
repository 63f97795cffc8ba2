"""Finds how a move is typed, and finds the board by how the replies to the first moves differ."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ..._text.display import quoted
from ..._text.english import Messages
from .runs import CannotTell, Move, Program, Run, Wrong, prompt

# The names of three rows or columns, each with names that are off the board.
_AXES = {"123": ("4", "0"), "012": ("3", "-1"), "ABC": ("D",), "abc": ("d",)}
_FEWEST_SQUARES = 6  # A slip in a range check can cost a row.


class Interface(NamedTuple):
    """How a program takes its moves, and how it draws its board."""

    moves: list[Move]  # For each square, in the order of the drawing.
    off_the_board: list[Move]
    marks: str  # The first player's, and the second's.
    drawing: re.Pattern[str]  # It has a group for each square.

    def board_in(self, reply: str) -> str | None:
        """Return the last board that is drawn, with X for the first player, as `Position.cells`."""
        letters = dict(zip(self.marks, "XO", strict=True))
        boards = self.drawing.findall(reply)
        return "".join(letters.get(cell, " ") for cell in boards[-1]) if boards else None


class _Opening(NamedTuple):
    """The nine first moves in one spelling."""

    runs: dict[Move, Run]
    off_the_board: list[Move]
    mark: str
    places: dict[Move, list[int]]  # Where in its reply each move put that mark.


def discover(program: Program, messages: Messages) -> Interface:
    """Return the program's interface, unless its first two moves are wrong already."""
    start = program([])
    if start.end != "asks":
        raise CannotTell(start.failure or messages.never_starts)
    unreadable = CannotTell(messages.unreadable.format(prompt=quoted(prompt(start.replies[0]))))
    runs, off_the_board, mark, places = _best_opening(program, messages, unreadable)
    moves = sorted(places, key=lambda move: places[move][-1])
    cells = [places[move][-1] for move in moves]
    replies = [runs[move].replies[-1] for move in moves]
    if len(set(cells)) < len(cells):
        if all(len(places[move]) == 3 and runs[move].end == "exits" for move in moves):
            raise Wrong(messages.three_marks.format(mark=mark), moves[:1])
        raise unreadable
    empty = "".join(replies[square - 1][at] for square, at in enumerate(cells))
    widest_row = max(Counter(replies[0].count("\n", 0, at) for at in cells).values())
    if 3 < widest_row < 9:
        raise unreadable

    for square, reply in enumerate(replies):
        if "".join(reply[at] for at in cells) != empty[:square] + mark + empty[square + 1 :]:
            raise CannotTell(messages.computer_plays)
    if runs[moves[0]].end != "asks":
        raise Wrong(runs[moves[0]].failure or messages.ends_after_one_move, moves[:1])
    second = program(moves[:2])
    loose = _drawing(replies, cells, ["."] * len(cells))
    boards = loose.findall(second.replies[-1]) if len(second.replies) > 2 * len(moves[0]) else []
    if not boards or boards[-1][1] == empty[1] or "".join(boards[-1][2:]) != empty[2:]:
        raise unreadable
    marks = mark + boards[-1][1]
    if marks[0] == marks[1]:
        if second.last_bytes != program(moves[1::-1]).last_bytes:  # As with P1 and P2, or colours.
            raise unreadable
        raise Wrong(messages.moves_twice.format(mark=mark), moves[:2])

    # Without a frame, a drawing whose cells may hold anything would match ordinary text.
    drawing = _drawing(replies, cells, [f"[{re.escape(cell + marks)}]" for cell in empty])
    # If it mentions 0 or -1, that may be its command to undo, to pass or to quit.
    commands = set(re.findall(r"(?<![\w-])(?:0|-1)\b", start.replies[0])) - {m[0] for m in moves}
    off_the_board = [move for move in off_the_board if move[0] not in commands]
    interface = Interface(moves, off_the_board, marks, drawing)
    for move in off_the_board:
        reply = program([move]).replies[-1]
        if sorted(reply) == sorted(replies[0]) and "X" not in (interface.board_in(reply) or ""):
            raise unreadable  # The board has more than nine squares.
    for move in sorted(runs.keys() - places.keys()):
        reply = runs[move].replies[-1]
        if reply.count("\n") < 3 or interface.board_in(reply) == " " * len(cells):
            raise Wrong(runs[move].failure or messages.no_mark, [move])
        raise unreadable
    return interface


def _spellings() -> Iterator[tuple[list[Move], list[Move]]]:
    """Yield nine moves, and some off the board. 1 comes first: a careless program takes 0 too."""
    yield [(key,) for key in "123456789"], [("10",), ("0",)]
    yield [(key,) for key in "012345678"], [("9",), ("-1",)]
    for rows, columns, gap in product(_AXES, _AXES, ("\n", " ", ",", "")):
        pairs = [*product(rows, columns), *product(_AXES[rows], columns[0])]
        pairs += product(rows[0], _AXES[columns])
        moves = [tuple(gap.join(pair).split("\n")) for pair in pairs]
        yield moves[:9], moves[9:]


def _best_opening(program: Program, messages: Messages, unreadable: CannotTell) -> _Opening:
    openings = []
    for moves, off_the_board in _spellings():
        runs = {move: program([move]) for move in moves}
        openings.append(_Opening(runs, off_the_board, *_find_mark(runs)))
        if len(openings[-1].places) == 9:
            break
    best = max(openings, key=lambda opening: len(opening.places))
    if len(best.places) >= _FEWEST_SQUARES:
        return best
    for opening in openings:
        failures = [run.failure for run in opening.runs.values()]
        # A ValueError only means that this is not the program's spelling.
        if all(failure and "ValueError" not in failure for failure in failures):
            raise CannotTell(f"{messages.every_move_fails} {failures[0]}")
    raise unreadable


def _find_mark(runs: dict[Move, Run]) -> tuple[str, dict[Move, list[int]]]:
    """Return the character by which most replies differ from the others, and where they do."""
    replies = {move: run.replies[-1] for move, run in runs.items() if len(run.replies) > len(move)}
    lengths = Counter(map(len, replies.values()))
    usual_length = max(lengths, key=lengths.__getitem__, default=0)
    alike = {move: text for move, text in replies.items() if len(text) == usual_length}
    places: dict[str, dict[Move, list[int]]] = {}
    for at, column in enumerate(zip(*alike.values(), strict=True)):
        usual = max(column, key=column.count) if len(set(column)) > 1 else column[0]
        for move, character in zip(alike, column, strict=True):
            if character != usual and not character.isspace():
                places.setdefault(character, {}).setdefault(move, []).append(at)
    mark = max(places, key=lambda character: len(places[character]), default="")
    return mark, places.get(mark, {})


def _drawing(replies: list[str], cells: list[int], contents: list[str]) -> re.Pattern[str]:
    """Return a pattern for the lines that hold the `cells`, each of which may hold its contents."""
    text, parts = replies[0], []
    for at in range(text.rfind("\n", 0, cells[0]) + 1, f"{text}\n".find("\n", cells[-1])):
        if at in cells:
            parts.append(f"({contents[cells.index(at)]})")
        else:
            parts.append(re.escape(text[at]) if all(r[at] == text[at] for r in replies) else ".")
    return re.compile("".join(parts) + "$", re.MULTILINE)
