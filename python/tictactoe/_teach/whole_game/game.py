"""Follows one game, against a second person or the computer, and notices a broken rule."""

from ..._core import Position
from ..._text.checklist import Words
from .boards import as_cells, count_marks, has_more_marks, keeps_the_marks, nobody_can_win
from .finding.drawing import Reading
from .finding.interface import Interface
from .finding.questions import Question
from .findings import CannotTell, Wrong, require_no_failure
from .habits import Habits, question_of
from .running.run import Keys, Moment, Run
from .strategies import Strategy


class EndedTooSoon(Wrong):
    """The program ended a game that could still be won."""


class MovedTwice(Wrong):
    """A move left the mark of the side that had just moved."""


class Game:
    """A game in `run`. Its `position` calls the side that begins X, whatever the program draws."""

    def __init__(self, run: Run, interface: Interface, habits: Habits, words: Words) -> None:
        self.run = run
        self.marks = interface.marks
        self.position = Position()
        self.was_cut_short = False  # It ended in an allowed way, but no last board can be seen.
        self._interface = interface
        self._habits = habits
        self._words = words

    @property
    def is_over(self) -> bool:
        return self.position.is_over or self.was_cut_short

    def play_on(self, strategy: Strategy, most_moves: int = 9) -> None:
        for _ in range(most_moves):
            if not self.is_over:
                self.play(strategy(self.position))

    def play(self, square: int, keys: Keys | None = None) -> None:
        """Type a legal move, and judge the reply. `keys` replace the move's usual ones."""
        before = self.run.now()
        self.run.type(*(keys or self._interface.moves[square]))
        self.follow(square, before)

    def follow(self, square: int, before: Moment) -> None:
        """Judge the reply to a legal move, which was typed at the moment `before`."""
        earlier = self.position
        self.position = earlier.play(square)
        boards = self.boards()
        if any(board[square] != " " and has_more_marks(board, earlier.cells) for board in boards):
            self._habits.learn(self.reading(before), earlier.turn)
        elif not self._was_asked_for_a_move(earlier, before):
            return

        if self._interface.has_computer and not self.position.is_over:
            self._follow_the_computer()
        self._follow_a_forced_last_move()
        require_no_failure(self.run.now(), self._words)
        if not self.is_over:
            self._require_the_game_to_go_on(square, earlier)

    def _was_asked_for_a_move(self, earlier: Position, before: Moment) -> bool:
        """No mark has appeared. If the keys went to another question, deal with that instead."""
        if self._habits.asks_for_a_move(self.reading(before)):
            return True
        has_ended = self.has_ended(before)
        if self.position.is_over and not has_ended and not self.asks_for_a_move():
            return True  # Many programs do not draw the last board.
        self.position = earlier
        if nobody_can_win(earlier):
            self.was_cut_short = True
            return False
        if has_ended:
            raise EndedTooSoon(self._words.ends_too_soon, before)
        raise CannotTell(self._words.lost_track, self.run.now())

    def _follow_the_computer(self) -> None:
        possible = [self.position.play(move) for move in self.position.legal_moves]
        for board in reversed(self.boards()):
            for position in possible:
                if position.cells == board:
                    self.position = position
                    return
        # Many programs do not draw the last board, so the computer may have ended the game unseen.
        may_have_ended = not self.asks_for_a_move() or self.closing_lines()
        if may_have_ended and self.run.reply.then in ("asks", "exits"):
            endings = [position for position in possible if position.is_over]
            if len(possible) == 1:
                self.position = possible[0]
            elif endings:
                self.position = endings[0]
                self.was_cut_short = True

    def _follow_a_forced_last_move(self) -> None:
        """A program may fill in the last free square itself."""
        if len(self.position.legal_moves) == 1:
            full = self.position.play(self.position.legal_moves[0])
            if full.cells in self.boards():
                self.position = full

    def _require_the_game_to_go_on(self, square: int, earlier: Position) -> None:
        """The rules have not ended the game, so the program must show the board and ask again."""
        now = self.run.now()
        computer_has_not_moved = self._interface.has_computer and self.position.turn != earlier.turn
        is_shown = self.position.cells in self.boards() and not computer_has_not_moved
        if is_shown and now.reply.then == "asks":
            if nobody_can_win(self.position) and self.has_ended(now):
                self.was_cut_short = True
            return
        if nobody_can_win(self.position):
            self.was_cut_short = True
            return
        boards = [board for board in self.boards() if count_marks(board) > 0]
        if boards and self.position.cells not in boards:
            raise self._wrong_board(boards[-1], square, earlier)
        if self.has_ended(now):
            raise EndedTooSoon(self._words.ends_too_soon, now)
        if boards and self.asks_for_a_move():
            raise Wrong(self._words.computer_does_not_move, now)
        raise CannotTell(self._words.lost_track, now)

    def _wrong_board(self, board: str, square: int, earlier: Position) -> Wrong:
        """Return the fault, in words that say what happened to the board."""
        words, now = self._words, self.run.now()
        if not keeps_the_marks(board, earlier.cells):
            return Wrong(words.mark_is_lost, now)
        if board == earlier.cells:
            return Wrong(words.no_mark, now)
        if board[square] == " ":
            return Wrong(words.mark_is_misplaced, now)
        if board[square] == earlier.turn:
            return Wrong(words.too_many_marks, now)
        if self._interface.has_computer and count_marks(board) == count_marks(self.position.cells):
            return Wrong(words.mark_is_lost, now)  # The computer has put its own mark there.
        return MovedTwice(words.moves_twice.format(mark=self.mark_of(board[square])), now)

    def require_an_end(self) -> None:
        """The rules have ended the game. If the program still asks, type a move and see."""
        if self.was_cut_short:
            return
        end, final = self.run.now(), self.position.cells
        winner = self.position.winner
        sentence = self._words.goes_on_after_a_draw
        if winner:
            sentence = self._words.goes_on_after_a_win.format(mark=self.mark_of(winner))
        if any(has_more_marks(board, final) for board in self.boards()):
            raise Wrong(sentence, end)
        if end.reply.then == "asks":
            if self._takes_another_move():
                raise Wrong(sentence, end)
            if winner:
                self._habits.end_questions.add(question_of(self.reading(end)))

    def _takes_another_move(self) -> bool:
        final = self.position.cells
        asked_for_a_move = self.asks_for_a_move()
        has_a_prompt = bool(self.reading().lines)
        said_nothing_new = not self.closing_lines()
        free = [square for square in range(9) if final[square] == " "]
        # A new game may have begun, with the computer on one of these squares. So two are tried.
        for square in [*free, 0, 1][:2]:
            self.run.type(*self._interface.moves[square])
            if any(has_more_marks(board, final) for board in self.boards()):
                return True
            has_restarted = any(0 < count_marks(board) <= 3 for board in self.boards())
            if has_restarted or not asked_for_a_move:
                return False
            if not self.asks_for_a_move():
                # With no prompt, that may only have been a wait for Enter before it exits.
                return said_nothing_new and (has_a_prompt or self.run.reply.then == "asks")
        if said_nothing_new:
            return True
        # It has said something, and refuses every move. Some programs wait like that for a
        # command such as "new". They do so after a win too, where a free square is refused.
        return not free and not self._habits.end_questions & self._habits.move_questions

    def mark_of(self, side: str) -> str:
        """Return the mark that the program draws for "X" or for "O"."""
        return self.marks["XO".index(side)]

    def reading(self, moment: Moment | None = None) -> Reading:
        """Return the reply at `moment`, or else the latest, as boards and other lines."""
        reply = moment.reply if moment else self.run.reply
        return self._interface.drawing.read(reply.text)

    def boards(self) -> list[str]:
        """Return each board in the latest reply, in the form of `Position.cells`."""
        return [as_cells(drawn, self.marks) for drawn in self.reading().boards]

    def closing_lines(self) -> list[str]:
        """Return what the latest reply says that is not said in the middle of a game."""
        return self._habits.unusual_lines(self.reading())

    def asks_for_a_move(self) -> bool:
        return self.run.reply.then == "asks" and self._habits.asks_for_a_move(self.reading())

    def has_ended(self, moment: Moment) -> bool:
        """Return whether the program had exited, or was asking what it asks after a game."""
        reading = self.reading(moment)
        if moment.reply.then != "asks" or self._habits.asks_for_a_move(reading):
            return moment.reply.then == "exits"
        if question_of(reading) in self._habits.end_questions:
            return True
        return Question.at_the_end_of(moment.reply.text).offers_another_game()
