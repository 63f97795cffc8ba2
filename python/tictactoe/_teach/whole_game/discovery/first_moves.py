"""Tries the nine first moves in one spelling, and sees whether they put a mark on a board."""

from dataclasses import dataclass

from ...._text.checklist import words
from ..findings import CannotTell, Wrong
from ..running.run import Keys, Moment
from . import grid
from .drawing import Drawing, has_a_steady_frame
from .opening import Opening
from .spellings import Spelling

_FEWEST_SQUARES = 6  # A slip in a range check can cost a whole row.


@dataclass
class FirstMoves:
    """What the first moves have shown. Squares are numbered in the order of the drawing."""

    opening: Opening
    spelling: Spelling
    mark: str  # That of the person who types the first move.
    moves: list[Keys]  # For each square.
    places: list[grid.Place]  # For each square.
    replies: dict[int, str]  # For each square whose move put the mark in its place.
    is_squeezed: bool  # The board is read only after `grid.squeezed`.

    def after(self, *squares: int) -> Moment:
        return self.opening.after(*(self.moves[square] for square in squares))

    def board_after(self, square: int) -> str:
        """Return the nine characters that were drawn after a move that is in `replies`."""
        screen = grid.characters(self.replies[square])
        return "".join(screen[place] for place in self.places)

    def drawing(self, contents: list[str]) -> Drawing:
        replies = list(self.replies.values())
        return Drawing(replies, self.places, contents, is_squeezed=self.is_squeezed)


def try_first_moves(
    opening: Opening, spelling: Spelling, *, is_squeezed: bool
) -> FirstMoves | None:
    """Return None if these moves leave no marks. Raise a finding if they leave odd ones."""
    moves = spelling.moves()
    # Three moves are enough to reject most spellings, and a computer may think long about each.
    diagonal = []
    for index in (0, 4, 8):
        diagonal.append(_reply_to(opening, moves[index], is_squeezed=is_squeezed))
        if len(set(diagonal)) < len(diagonal) == 2:  # At most one of the three can leave a mark.
            return None
    mark, places = grid.find_mark(diagonal)
    if len(places) < 2:
        return None
    if _fills_whole_columns(places) and _ignores_the_row(opening, moves):
        raise Wrong(words().three_marks.format(mark=mark), opening.after(moves[0]))
    first_moves = _find_the_board(opening, spelling, is_squeezed=is_squeezed)
    if first_moves:
        _require_only_nine_squares(first_moves)
    return first_moves


def _ignores_the_row(opening: Opening, moves: list[Keys]) -> bool:
    """Return whether the first move gets the same reply as one beside it or below it."""
    first, beside, below = (opening.after(moves[index]).reply.text for index in (0, 1, 3))
    return first in (beside, below)


def _fills_whole_columns(places: dict[int, list[grid.Place]]) -> bool:
    """Return whether each of three moves left a mark in every row, as on `[[" "] * 3] * 3`."""
    lines = [place.line for place in places.get(0, [])]
    if len(places) != 3 or len(lines) != 3:
        return False
    return all(
        marked == [grid.Place(line, marked[0].column) for line in lines]
        for marked in places.values()
    )


def _find_the_board(
    opening: Opening, spelling: Spelling, *, is_squeezed: bool
) -> FirstMoves | None:
    moves = spelling.moves()
    replies = [_reply_to(opening, move, is_squeezed=is_squeezed) for move in moves]
    mark, places_by_move = grid.find_mark(replies)
    # A reply may draw the board twice, before and after the computer's move. The last one counts.
    last_places = {move: places[-1] for move, places in places_by_move.items()}
    seen_by_move = grid.in_rows(last_places, replies)
    if len(seen_by_move) < _FEWEST_SQUARES:
        return None
    place_of_move = grid.completed(seen_by_move)
    if place_of_move is None:
        return None
    place_of_square = sorted(place_of_move)
    if not has_a_steady_frame([replies[move] for move in seen_by_move], place_of_square):
        return None

    first = FirstMoves(opening, spelling, mark, [], place_of_square, {}, is_squeezed)
    for square, place in enumerate(place_of_square):
        move = place_of_move.index(place)
        first.moves.append(moves[move])
        if move in seen_by_move:
            first.replies[square] = replies[move]
    return first


def _require_only_nine_squares(first: FirstMoves) -> None:
    """On a bigger board, a move just outside these nine leaves a mark beside them."""
    square, usual_reply = next(iter(first.replies.items()))
    empty_cells = set(first.board_after(square)) - {first.mark}
    width_of_a_row = len(usual_reply.split("\n")[first.places[0].line])

    def cell_at(place: grid.Place, reply: str) -> str | None:
        """Return the character at `place`, if its line is as wide as a row of the board."""
        character = grid.characters(reply).get(place)
        if character and len(reply.split("\n")[place.line]) == width_of_a_row:
            return character
        return None

    around = grid.places_around(first.places)
    more_squares = [place for place in around if cell_at(place, usual_reply) in empty_cells]
    for move in first.spelling.near_misses() if more_squares else []:
        reply = _reply_to(first.opening, move, is_squeezed=first.is_squeezed)
        if any(cell_at(place, reply) == first.mark for place in more_squares):
            raise CannotTell(words().bigger_board, first.opening.after(move))


def _reply_to(opening: Opening, move: Keys, *, is_squeezed: bool) -> str:
    text = opening.after(move).reply.text
    return grid.squeezed(text) if is_squeezed else text
