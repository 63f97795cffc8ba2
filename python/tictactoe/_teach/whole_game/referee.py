"""Types whole games at a program, and finds the shortest that shows a fault."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._core import Position
from ..._text.display import quoted
from ..._text.english import Messages
from .discovery import Interface
from .runs import CannotTell, Move, Program, Wrong, gist, prompt

Game = tuple[int, ...]

_LONG_GAME = (0, 1, 2, 3, 4, 5, 7, 6, 8)  # X wins with the last move, so no early end is right.
_QUICK_GAME = (0, 3, 1, 4, 2)
_WINS = r"(?<!\w)@\W*((?i:wins|won|has won|is the winner)\b|(さん)?の勝)|(?i:winner)( is|:) @(?!\w)"
_DRAWS = r"(?i)\b(draw|tie)\b|引き?分|ひきわけ|あいこ"


class _Ending(NamedTuple):
    position: Position
    lines: list[str]  # What it said then, and not after other moves.


_Outcome = _Ending | Wrong | CannotTell | None  # None if it ends sooner in a way that is allowed.


class Referee:
    """Judges one program, whose `interface` is known."""

    def __init__(self, program: Program, interface: Interface, messages: Messages) -> None:
        self._program, self._interface, self._messages = program, interface, messages
        self._marks = dict(zip("XO", interface.marks, strict=True))
        replies = program(self._typed(_QUICK_GAME)).replies[:: len(interface.moves[0])]
        self._move_prompts = set(map(self._question, replies[:5]))
        self._last_prompts = set(map(self._question, replies[5:])) - self._move_prompts
        self._usual_lines = {gist(line) for reply in replies[1:5] for line in self._lines(reply)}

    def judge(self) -> str:
        """Return how its games end, or raise the shortest `Wrong`, or else `CannotTell`."""
        outcomes = {game: self._play(game) for game in _games()}
        endings = {game: end for game, end in outcomes.items() if isinstance(end, _Ending)}
        found = [*outcomes.values(), *self._wrong_endings(endings), *self._wrong_refusals()]
        if faults := [fault for fault in found if isinstance(fault, Wrong)]:
            raise min(faults, key=lambda fault: len(fault.args[1]))
        if doubts := [doubt for doubt in found if isinstance(doubt, CannotTell)]:
            raise doubts[0]
        said = {end.winner: quoted(" ".join(lines)) for end, lines in reversed(endings.values())}
        x, o, draw = (said.get(winner, "-") for winner in ("X", "O", None))
        return self._messages.follows_the_rules.format(x=x, o=o, draw=draw, **self._marks)

    def _play(self, game: Game, turn: int = 0, slip: Sequence[Move] = ()) -> _Outcome:
        """Type `game`, with the bad moves in `slip` before move number `turn`."""
        messages, position, typed = self._messages, Position(), self._typed(game)
        typed[turn:turn] = slip
        run, odd_question, suspected = self._program(typed), "", None
        for count, square in enumerate([*game[:turn], *[None] * len(slip), *game[turn:]], 1):
            reply, end = run.after(typed[:count])
            position = position if square is None else position.play(square)
            board, question = self._interface.board_in(reply), self._question(reply)
            has_ended = end == "exits" or question in self._last_prompts
            differs = board not in (None, position.cells)
            if end == "fails":
                fault = run.failure
            elif position.is_over:
                break
            elif has_ended and square is None and slip[0] not in self._interface.moves:
                return None  # A number that is off the board may be its way to quit.
            elif (has_ended or differs) and _may_end(position, board):
                return None
            elif has_ended:
                fault = messages.ends_early.format(said=quoted(" ".join(self._closing(reply))))
            elif square is not None and board in (None, " " * 9):
                return self._lost_at(prompt(reply))
            elif square is not None and differs:
                fault = self._wrong_board(position, board)
            else:
                if differs and not suspected:  # It may be an example, so the next move must tell.
                    suspected = Wrong(self._wrong_board(position, board), typed[:count])
                if question not in self._move_prompts:
                    odd_question = prompt(reply)  # The next move may be taken for the answer.
                continue
            found = suspected or Wrong(fault, typed[:count])
            return self._lost_at(odd_question) if odd_question else found
        if not has_ended and self._goes_on(typed, position, reply):
            return Wrong(messages.goes_on.format(end=self._in_words(position)), typed)
        return _Ending(position, self._closing(reply))

    def _lost_at(self, question: str) -> CannotTell:
        return CannotTell(self._messages.lost_track.format(prompt=quoted(question)))

    def _goes_on(self, typed: list[Move], end: Position, reply: str) -> bool:
        """It asks for more after the end. That may be for a new game, so type a move and see."""
        move = self._typed((max(end.cells.find(" "), 0),))
        run = self._program(typed + move * 3)
        board = self._interface.board_in(run.after(typed + move)[0])
        if board is None:
            return self._question(reply) in self._move_prompts and not self._closing(reply)
        never_ends = run.end == "asks" and self._interface.board_in(run.replies[-1]) == end.cells
        return never_ends or board.count(" ") < end.cells.count(" ")

    def _wrong_endings(self, endings: dict[Game, _Ending]) -> Iterator[Wrong]:
        """Yield a fault for each wrong winner named, and each win that ends as a draw does."""
        said = {game: set(map(gist, lines)) for game, (_, lines) in endings.items()}
        draws = [said[game] for game, (end, _) in endings.items() if not end.winner]
        wins = [said[game] for game, (end, _) in endings.items() if end.winner]
        of_draws = set.intersection(*draws) - set.intersection(*wins) if draws and wins else set()
        for game, (end, lines) in endings.items():
            text = " ".join(lines)
            # "The board is full" may stand before "X wins", so only the last line counts alone.
            says_draw = lines and gist(lines[-1]) in of_draws and re.search(_DRAWS, lines[-1])
            if self._winner_named(text) not in (None, end.winner):
                template = self._messages.wrong_winner
            elif end.winner and (says_draw or (of_draws and said[game] in draws)):
                template = self._messages.called_a_draw
            else:
                continue
            fault = template.format(end=self._in_words(end), said=quoted(text))
            yield Wrong(fault, self._typed(game))

    def _winner_named(self, text: str) -> str | None:
        """Return "X" or "O" if `text` says that it wins, with no other mark and no score."""
        words = re.findall(r"[A-Za-z]+|\S", text)
        named = [mark for mark, shown in self._marks.items() if shown in words]
        wins = named and re.search(_WINS.replace("@", re.escape(self._marks[named[0]])), text)
        return named[0] if wins and len(named) == 1 and not re.search(r"\d", text) else None

    def _wrong_refusals(self) -> Iterator[_Outcome]:
        """Try taken squares and squares off the board, at each turn of a game."""
        for turn in range(9):
            before = self._typed(_LONG_GAME[:turn])
            slips = [[move] for move in before[-2:] + self._interface.off_the_board]
            for slip in slips + [[move, move] for move in before[-1:]]:
                run, ways = self._program(before + slip[:1]), [slip]
                # After a refusal it may wait for Enter, or ask again for a row or a column alone.
                if run.end == "asks" and self._question(run.replies[-1]) not in self._move_prompts:
                    ways.append([(*move, "") for move in slip])
                bad_keys = set(slip[0]).difference(*self._interface.moves)
                if run.end == "asks" and bad_keys:
                    ways.append([tuple(bad_keys)])
                if not any(isinstance(self._play(_LONG_GAME, turn, way), _Ending) for way in ways):
                    yield self._play(_LONG_GAME, turn, slip)

    def _typed(self, game: Game) -> list[Move]:
        return [self._interface.moves[square] for square in game]

    def _lines(self, reply: str) -> list[str]:
        """Return the lines of `reply` that are not the board."""
        lines = self._interface.drawing.sub("", reply).split("\n")
        return [line.strip() for line in lines if line.strip()]

    def _question(self, reply: str) -> str:
        return gist(prompt("\n".join(self._lines(reply))))

    def _closing(self, reply: str) -> list[str]:
        return [line for line in self._lines(reply) if gist(line) not in self._usual_lines]

    def _wrong_board(self, position: Position, board: str | None) -> str:
        def text(cells: str) -> str:
            shown = "".join(self._marks.get(cell, ".") for cell in cells)
            return quoted(f"{shown[:3]}/{shown[3:6]}/{shown[6:]}")

        return self._messages.wrong_board.format(right=text(position.cells), found=text(str(board)))

    def _in_words(self, end: Position) -> str:
        if end.winner:
            return self._messages.has_a_line.format(mark=self._marks[end.winner])
        return self._messages.is_full


def _games() -> list[Game]:
    """Return the 16 draws, and a win on each line at each length: early, by each last move."""
    ways: dict[Position, Game] = {Position(): ()}
    ends: dict[object, Game] = {}
    waiting = [Position()]
    for position in waiting:  # The list grows, with the shortest games first.
        for move in position.legal_moves:
            after, game = position.play(move), (*ways[position], move)
            if after.is_over:
                kind = after.winning_line or after, len(game), len(game) <= 6 and move
                ends.setdefault(kind, game)
            elif ways.setdefault(after, game) is game:
                waiting.append(after)
    return list(ends.values())


def _may_end(position: Position, board: str | None) -> bool:
    """A program may call a draw once nobody can win, or fill in the last square itself."""
    if len(position.legal_moves) == 1 and board == position.play(position.legal_moves[0]).cells:
        return True
    return not position.winner and all(
        _may_end(position.play(move), None) for move in position.legal_moves
    )
