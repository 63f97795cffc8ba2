"""A report in words: the short summary, and the whole story with its losing games."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from ..._core import SQUARES, Position
from ..._text.display import one_line
from ..._text.language import messages
from ..own_board.adapter import Example
from .seats import Fault, Mistake, SeatReport, cause_of, gave_no_move, seat_summary


class Notes(NamedTuple):
    """What the audit saw beyond the fields of its report. Pickles store these by their names."""

    is_erratic: bool = False  # Its answers differed, and no random draw explains that.
    calls: Mapping[tuple[Position, int | None], Example] = {}  # By the move; None for a fault.
    is_by_games: bool = False  # It has a memory, and was judged by whole games.


class GamePicture(NamedTuple):
    """A game to draw."""

    moves: tuple[int, ...]

    def positions(self) -> list[Position]:
        """Return the start, and the position after each move."""
        return list(accumulate(self.moves, Position.play, initial=Position()))

    def frames(self) -> list[tuple[str, Position]]:
        """Return each move, such as "X A1", with the position that it leads to."""
        steps = zip(self.moves, self.positions()[1:], strict=True)
        return [(f"{after.cells[move]} {SQUARES[move]}", after) for move, after in steps]


Block = list[str] | GamePicture  # A paragraph's lines, or a picture.


class Narrator:
    """Puts one report into words, in the current language."""

    def __init__(self, seats: Mapping[str, SeatReport], notes: Notes, *, exact: bool) -> None:
        self._seats = seats
        self._notes = notes
        self._exact = exact
        faults = (fault for seat in seats.values() for fault in seat.faults)
        self._first_fault = next(faults, None)

    def summary(self) -> list[str]:
        lines = [
            messages().seat.format(mark=mark, summary=seat_summary(seat))
            for mark, seat in self._seats.items()
        ]
        if self._notes.is_by_games:
            lines.append(messages().by_games)
        if self._notes.is_erratic:
            lines.append(messages().erratic)
        if not (self._exact or self._notes.is_by_games or self._notes.is_erratic):
            lines.append(messages().not_exact)
        if self._first_fault:
            lines.append(self._fault(self._first_fault, messages().first_fault))
        return lines

    def story(self) -> list[Block]:
        """Return the summary, and then each seat's shortest loss, mistakes and faults."""
        opening = self.summary()
        if self._first_fault:
            opening += self._call(self._first_fault.position, None)
        blocks: list[Block] = [opening]
        for mark, seat in self._seats.items():
            blocks += self._seat(mark, seat)
        if not (gave_no_move(*self._seats.values()) or self._notes.is_by_games):
            blocks.append([messages().assumption])
        return [block for block in blocks if block]

    def first_flaw(self) -> str:
        """Return one line for the bot's author: its first fault, or else its first mistake."""
        if self._first_fault:
            return one_line(self._fault_and_call(self._first_fault, messages().first_fault))
        # A mistake in a seat that can lose matters more than a missed win.
        for seat in sorted(self._seats.values(), key=lambda seat: seat.unbeatable):
            if seat.mistakes:
                return one_line(self._mistake(seat.mistakes[0], messages().first_mistake))
        return ""

    def _mistake(self, mistake: Mistake, template: str) -> list[str]:
        position = mistake.position
        # A position's value is for the side to move, so after the move it is the opponent's.
        value_of_the_move = -position.play(mistake.move).value
        explained = messages().mistake.format(
            square=SQUARES[mistake.move],
            position=position.text,
            result=messages().move_results[value_of_the_move],
            right=self._right_moves(position),
            right_result=messages().move_results[position.value],
        )
        line = template.format(mark=position.turn, mistake=explained)
        return [line, *self._call(position, mistake.move)]

    def _right_moves(self, position: Position) -> str:
        """Return the moves that keep the value of `position`, as in "A1, A3 or C1"."""
        moves = [option.move for option in position.analyze() if option.value == position.value]
        names = [SQUARES[move] for move in sorted(moves)]
        if len(names) == 1:
            return names[0]
        others = messages().comma.join(names[:-1])
        return messages().one_of.format(others=others, last=names[-1])

    def _fault_and_call(self, fault: Fault, template: str) -> list[str]:
        return [self._fault(fault, template), *self._call(fault.position, None)]

    def _fault(self, fault: Fault, template: str) -> str:
        cause = cause_of(fault)
        return template.format(mark=fault.position.turn, position=fault.position.text, cause=cause)

    def _seat(self, mark: str, seat: SeatReport) -> Iterator[Block]:
        lost_game = GamePicture(())
        if seat.losing_line and not gave_no_move(seat):
            lost_game = GamePicture(seat.losing_line)
            yield [messages().shortest_loss.format(mark=mark)]
            yield lost_game
        yield self._mistakes(seat, lost_game)
        yield self._faults(seat, lost_game)

    def _mistakes(self, seat: SeatReport, lost_game: GamePicture) -> list[str]:
        """Return the seat's first mistake, and the one that loses the game if that is another."""
        if not seat.mistakes:
            return []
        lines = self._mistake(seat.mistakes[0], messages().first_mistake)
        played = set(zip(lost_game.positions(), lost_game.moves, strict=False))
        in_game = [found for found in seat.mistakes if (found.position, found.move) in played]
        if in_game and in_game[-1] is not seat.mistakes[0]:
            lines += self._mistake(in_game[-1], messages().mistake_in_game)
        return lines

    def _faults(self, seat: SeatReport, lost_game: GamePicture) -> list[str]:
        """Return the seat's first fault, and the one that ends the game if that is another."""
        lines = []
        last_position = lost_game.positions()[-1]
        for fault in seat.faults:
            if fault is self._first_fault:  # It is in the summary already.
                continue
            if fault is seat.faults[0]:
                lines += self._fault_and_call(fault, messages().first_fault)
            elif fault.position == last_position:
                lines += self._fault_and_call(fault, messages().fault_in_game)
        return lines

    def _call(self, position: Position, move: int | None) -> list[str]:
        """Return the line with the call that gave `move`, if the bot has a board of its own."""
        if (position, move) not in self._notes.calls:
            return []
        call, ending, value = self._notes.calls[position, move]
        return ["  " + messages().endings[ending].format(call=call, value=value)]
