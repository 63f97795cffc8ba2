"""Follows one game, against a second person or the computer, and notices a broken rule."""

from ..._core import Position
from ..._text.checklist import words
from .boards import (
    as_cells,
    count_marks,
    has_more_marks,
    is_a_new_game,
    keeps_the_marks,
    nobody_can_win,
)
from .discovery.drawing import Reading
from .discovery.interface import Interface
from .discovery.questions import Question
from .findings import CannotTell, Finding, MayBeWrong, Wrong, require_no_failure
from .running.run import Keys, Moment, Run
from .strategies import Strategy
from .usual_output import UsualOutput, question_of


class EndedTooSoon(Wrong):
    """The program ended a game that could still be won."""


class MovedTwice(Wrong):
    """A move left the mark of the side that had just moved."""


class Game:
    """A game in `run`. Its `position` calls the side that begins X, whatever the program draws."""

    def __init__(self, run: Run, interface: Interface, usual: UsualOutput) -> None:
        self.run = run
        self.interface = interface
        self.usual = usual
        self.marks = interface.marks
        self.persons_side = interface.persons_side
        self.position = Position()
        # The program has stopped where it may, and no last board shows a finished game. Either
        # nobody could win any more, or the computer could end the game with a move not drawn.
        self.stopped_unseen = False

    @property
    def is_over(self) -> bool:
        return self.position.is_over or self.stopped_unseen

    def play_on(self, strategy: Strategy, most_moves: int = 9) -> None:
        for _ in range(most_moves):
            if not self.is_over:
                self.play(strategy(self.position))

    def play(self, square: int, keys: Keys | None = None) -> None:
        """Type a legal move, and judge the reply. `keys` replace the move's usual ones."""
        before = self.run.now()
        self.run.type(*(keys or self.interface.moves[square]))
        if self._shows_a_new_mark(square):
            self.usual.learn(self.reading(before), self.position.turn)
            self.follow(square)
        else:
            self._judge_a_move_that_is_not_shown(square, before)

    def follow(self, square: int) -> None:
        """Make the move that was typed, and any that the program added, and compare the boards."""
        earlier = self.position
        self.position = earlier.play(square)
        if self.interface.has_computer and not self.position.is_over:
            self._follow_the_computer()
        self._follow_a_forced_last_move()
        require_no_failure(self.run.now())
        if not self.is_over:
            self._require_the_game_to_go_on(square, earlier)

    def _shows_a_new_mark(self, square: int) -> bool:
        later_boards = [each for each in self.boards() if has_more_marks(each, self.position.cells)]
        return any(board[square] != " " for board in later_boards)

    def _judge_a_move_that_is_not_shown(self, square: int, before: Moment) -> None:
        """No mark has appeared. The game may have been over `before` the move was typed."""
        may_call_a_draw = nobody_can_win(self.position)
        if may_call_a_draw and is_a_new_game(self.last_board()):
            self.stopped_unseen = True  # It had called the draw, and started again.
        elif self._was_asking_for_a_move(square, before):
            self.follow(square)  # That finds the fault, unless the move ended the game.
        elif may_call_a_draw:
            self.stopped_unseen = True
        elif self.has_ended(before):
            raise self._early_end(before)
        else:
            raise CannotTell(words().lost_track, self.run.now())

    def _was_asking_for_a_move(self, square: int, before: Moment) -> bool:
        if self.usual.asks_for_a_move(self.reading(before)):
            return True
        if self.has_ended(before):
            return False
        # Some programs have a special prompt for the move that ends the game.
        return self.position.play(square).is_over and not self.asks_for_a_move()

    def _follow_the_computer(self) -> None:
        """If no legal move of the computer's can be found, the position is left as it is."""
        possible = {}
        for move in self.position.legal_moves:
            after = self.position.play(move)
            possible[after.cells] = after
        drawn = [board for board in self.boards() if board in possible]
        if drawn:
            self.position = possible[drawn[-1]]
            return
        # Many programs do not draw the last board, so the computer may have ended the game.
        draws = [position for position in possible.values() if nobody_can_win(position)]
        wins = [position for position in possible.values() if position.winner]
        if (draws or wins) and self._may_have_ended():
            # If it could be either, take the unfinished draw, whose wording is not judged.
            self.position = (draws or wins)[0]
            self.stopped_unseen = len(possible) > 1

    def _may_have_ended(self) -> bool:
        if self.run.reply.then != "asks":
            return self.run.reply.then == "exits"
        has_restarted = count_marks(self.last_board()) <= 1 and bool(self.boards())
        return has_restarted or bool(self.closing_lines()) or not self.asks_for_a_move()

    def _follow_a_forced_last_move(self) -> None:
        """A program may fill in the last free square itself."""
        if len(self.position.legal_moves) == 1:
            full = self.position.play(self.position.legal_moves[0])
            if full.cells in self.boards():
                self.position = full

    def _require_the_game_to_go_on(self, square: int, earlier: Position) -> None:
        """The rules have not ended the game, so the program must show the board and ask again."""
        now = self.run.now()
        is_shown = self.position.cells in self.boards()
        computer_is_due = self.interface.has_computer and self.position.turn != earlier.turn
        goes_on = is_shown and not computer_is_due and now.reply.then == "asks"
        if nobody_can_win(self.position):  # It may call the draw now.
            self.stopped_unseen = not goes_on or self.has_ended(now)
        elif not goes_on:
            raise self._why_it_does_not_go_on(square, earlier)

    def _why_it_does_not_go_on(self, square: int, earlier: Position) -> Finding:
        now = self.run.now()
        drawn = [board for board in self.boards() if count_marks(board) > 0]
        if drawn and self.position.cells not in drawn:
            return self._wrong_board(drawn[-1], square, earlier)
        if self.has_ended(now):
            return self._early_end(now)
        if not (drawn and self.asks_for_a_move()):
            return CannotTell(words().lost_track, now)
        # It has drawn the person's move and asks again, so the fault is in the computer's.
        if drawn[-1] == self.position.cells:
            return Wrong(words().computer_does_not_move, now)
        return self._wrong_board(drawn[-1], square, earlier)

    def _early_end(self, moment: Moment) -> Finding:
        """A computer may resign, once the person can force a win."""
        position = self.position
        for_the_person = position.value if position.turn == self.persons_side else -position.value
        if self.interface.has_computer and for_the_person == 1:
            return MayBeWrong(words().may_have_resigned, moment)
        return EndedTooSoon(words().ends_too_soon, moment)

    def _wrong_board(self, board: str, square: int, earlier: Position) -> Wrong:
        """Return the fault, in words that say what happened to the board."""
        now = self.run.now()
        if not keeps_the_marks(board, earlier.cells):
            return Wrong(words().mark_is_lost, now)
        if board == earlier.cells:
            return Wrong(words().no_mark, now)
        if board[square] == " ":
            return Wrong(words().mark_is_misplaced, now)
        if board[square] == earlier.turn:
            return Wrong(words().too_many_marks, now)
        if self.interface.has_computer and count_marks(board) == count_marks(self.position.cells):
            return Wrong(words().mark_is_lost, now)  # The computer has put its own mark there.
        return MovedTwice(words().moves_twice.format(mark=self.mark_of(board[square])), now)

    def mark_of(self, side: str) -> str:
        """Return the mark that the program draws for "X" or for "O"."""
        return self.marks["XO".index(side)]

    def reading(self, moment: Moment | None = None) -> Reading:
        """Return the reply at `moment`, or else the latest, as boards and other lines."""
        reply = moment.reply if moment else self.run.reply
        return self.interface.drawing.read(reply.text)

    def boards(self) -> list[str]:
        """Return each board in the latest reply, in the form of `Position.cells`."""
        return [as_cells(drawn, self.marks) for drawn in self.reading().boards]

    def last_board(self) -> str:
        """Return the last board in the latest reply, or an empty one if it has none."""
        boards = self.boards()
        return boards[-1] if boards else " " * 9

    def closing_lines(self) -> list[str]:
        """Return what the latest reply says that is not said in the middle of a game."""
        return self.usual.unusual_lines(self.reading())

    def asks_for_a_move(self) -> bool:
        return self.run.reply.then == "asks" and self.usual.asks_for_a_move(self.reading())

    def has_ended(self, moment: Moment) -> bool:
        """Return whether the program had exited, or was asking what it asks after a game."""
        if moment.reply.then != "asks":
            return moment.reply.then == "exits"
        reading = self.reading(moment)
        if self.usual.asks_for_a_move(reading):
            return False
        if question_of(reading) in self.usual.end_questions:
            return True
        return Question.at_the_end_of(moment.reply.text).offers_another_game()
