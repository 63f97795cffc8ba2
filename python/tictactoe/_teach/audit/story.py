"""A report in words: the short summary, and the whole story with its losing games."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from ..._core import SQUARES, Position
from ..._text.display import one_line
from ..._text.english import Messages
from ..calling.board_bot import Example
from .seats import Fault, Mistake, SeatReport, cause_of, gave_no_move, seat_summary


class Notes(NamedTuple):
    """What the audit saw beyond the fields of its report. Pickles store these by their names."""

    is_erratic: bool = False  # Its answers differed, and no random draw explains that.
    calls: Mapping[tuple[Position, int | None], Example] = {}  # By the move; None for a fault.
    is_by_games: bool = False  # It has a memory, and was judged by whole games.


class Game(NamedTuple):
    """A game to draw."""

    moves: tuple[int, ...]

    def positions(self) -> list[Position]:
        """Return the start, and the position after each move."""
        return list(accumulate(self.moves, Position.play, initial=Position()))

    def frames(self) -> list[tuple[str, Position]]:
        """Return each move, such as "X A1", with the position that it leads to."""
        steps = zip(self.moves, self.positions()[1:], strict=True)
        return [(f"{after.cells[move]} {SQUARES[move]}", after) for move, after in steps]


Block = list[str] | Game  # A paragraph's lines, or a picture.


class Narrator:
    """Puts one report into words, in one language."""

    def __init__(
        self, seats: Mapping[str, SeatReport], notes: Notes, messages: Messages, *, exact: bool
    ) -> None:
        self._seats, self._notes, self._messages, self._exact = seats, notes, messages, exact
        faults = (fault for seat in seats.values() for fault in seat.faults)
        self._first_fault = next(faults, None)

    def summary(self) -> list[str]:
        messages = self._messages
        lines = [
            messages.seat.format(mark=mark, summary=seat_summary(seat, messages))
            for mark, seat in self._seats.items()
        ]
        if self._notes.is_by_games:
            lines.append(messages.by_games)
        if self._notes.is_erratic:
            lines.append(messages.erratic)
        if not (self._exact or self._notes.is_by_games or self._notes.is_erratic):
            lines.append(messages.not_exact)
        if self._first_fault:
            lines.append(self._fault(self._first_fault, messages.first_fault))
        return lines

    def story(self) -> list[Block]:
        first = self._first_fault
        blocks: list[Block] = [self.summary() + (self._call(first.position, None) if first else [])]
        for mark, seat in self._seats.items():
            blocks += self._seat(mark, seat)
        if not (gave_no_move(*self._seats.values()) or self._notes.is_by_games):
            blocks.append([self._messages.assumption])
        return [block for block in blocks if block]

    def first_flaw(self) -> str:
        """Return one line for the bot's author: its first fault, or else its first mistake."""
        if fault := self._first_fault:
            lines = [self._fault(fault, self._messages.first_fault)]
            lines += self._call(fault.position, None)
        else:
            # A mistake in a seat that can lose matters more than a missed win.
            seats = sorted(self._seats.values(), key=lambda seat: seat.unbeatable)
            mistake = next((mistake for seat in seats for mistake in seat.mistakes), None)
            if mistake is None:
                return ""
            lines = self._mistake(mistake, self._messages.first_mistake)
        return one_line(lines)

    def _mistake(self, mistake: Mistake, template: str) -> list[str]:
        messages, position = self._messages, mistake.position
        right = (option.move for option in position.analyze() if option.value == position.value)
        *others, last = (SQUARES[move] for move in sorted(right))
        listed = messages.one_of.format(others=messages.comma.join(others), last=last)
        explained = messages.mistake.format(
            square=SQUARES[mistake.move],
            position=position.text,
            result=messages.move_results[-position.play(mistake.move).value],
            right=listed if others else last,
            right_result=messages.move_results[position.value],
        )
        line = template.format(mark=position.turn, mistake=explained)
        return [line, *self._call(position, mistake.move)]

    def _fault(self, fault: Fault, template: str) -> str:
        cause = cause_of(fault, self._messages)
        return template.format(mark=fault.position.turn, position=fault.position.text, cause=cause)

    def _seat(self, mark: str, seat: SeatReport) -> Iterator[Block]:
        messages = self._messages
        game = Game(() if gave_no_move(seat) else seat.losing_line or ())
        if game.moves:
            yield [messages.shortest_loss.format(mark=mark)]
            yield game

        positions = game.positions()
        played = set(zip(positions, game.moves, strict=False))
        in_game = [found for found in seat.mistakes if (found.position, found.move) in played]
        lines = self._mistake(seat.mistakes[0], messages.first_mistake) if seat.mistakes else []
        if in_game and in_game[-1] is not seat.mistakes[0]:
            lines += self._mistake(in_game[-1], messages.mistake_in_game)
        yield lines

        lines = []
        for fault in seat.faults:
            is_first = fault is seat.faults[0]
            # The first fault of all is in the summary already.
            if fault is not self._first_fault and (is_first or fault.position == positions[-1]):
                template = messages.first_fault if is_first else messages.fault_in_game
                lines += self._fault(fault, template), *self._call(fault.position, None)
        yield lines

    def _call(self, position: Position, move: int | None) -> list[str]:
        """Return the line with the call that gave `move`, if the bot has a board of its own."""
        if (position, move) not in self._notes.calls:
            return []
        call, ending, value = self._notes.calls[position, move]
        return ["  " + self._messages.endings[ending].format(call=call, value=value)]
