"""Runs a program as `python game.py` would, and types at it. This is in its own process."""

import builtins
import contextlib
import io
import os
import random
import re
import sys
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any, Literal, NamedTuple

from ..._text.display import printable
from ..host.child import Doing
from ..host.loader import Loader
from ..loading.abandon import abandon, attempt
from .discovery import discover
from .referee import Referee
from .runs import CannotTell, Move, Run, Wrong, gist

_INPUT = input  # Python's own, before the child replaces it.
_LONGEST_REPLY = 50_000  # In bytes.
_UNSEEN = re.compile("\x1b\\[[0-9;?]*[A-Za-z]|[\r\ufe0f]")  # Colours, and the like.
# These may be caused by where the program is run, and these others cannot.
_NOT_ITS_FAULT = (ImportError, OSError, EOFError)
_TYPOS = (NameError, TypeError, KeyError)


class GameResult(NamedTuple):
    """The verdict on a whole game. Its fields are the keys in JSON."""

    result: Literal["ok", "wrong", "unchecked"]
    detail: str
    keys: list[str] | None = None  # The lines to type, to see the fault.


class Typist(Loader):
    """Holds one program."""

    def judge(self, file: str, answers: list[str]) -> GameResult:
        """`answers` are typed before the first move."""
        self._file, self._answers, self._terminal = file, answers, _Terminal()
        builtins.input = _INPUT
        os.system = lambda command: 0  # It would only clear the screen.
        os._exit = lambda status: abandon(SystemExit())
        try:
            first = self._run([])
            interface = discover(self._run, self.messages)
            return GameResult("ok", Referee(self._run, interface, self.messages).judge())
        except CannotTell as doubt:
            return GameResult("unchecked", doubt.args[0])
        except Wrong as wrong:
            fault, moves = wrong.args
        # Chance, the clock or a game that it has saved may have caused what was seen.
        if moves and not self._repeats(moves, first):
            return GameResult("unchecked", self.messages.not_repeatable)
        typed = [*answers, *(" ".join(move) for move in moves)]
        gap = "; " if "," in "".join(typed) else ", "
        template = self.messages.type_apart if moves and moves[0][1:] else self.messages.type_these
        to_type = template.format(keys=gap.join(printable(text) or "Enter" for text in typed))
        return GameResult("wrong", to_type + fault if typed else fault, [*answers, *chain(*moves)])

    def _repeats(self, moves: list[Move], first: Run) -> bool:
        runs = [self._run(moves, seed) for seed in range(8)]
        starts = {gist(run.replies[0]) for run in [first, *runs]}
        return len(starts) == len({gist("".join(run.replies)) for run in runs}) == 1

    def _run(self, moves: Sequence[Move], seed: int = 0) -> Run:
        terminal, folder = self._terminal, self.open_folder(self._file)
        self.announce(Doing(self.messages.playing, is_quick=True))
        terminal.start([*self._answers, *chain(*moves)])
        random.seed(seed)
        end: Literal["asks", "exits", "fails"] = "exits"
        failure = ""
        try:
            attempt(partial(folder.run_as, "__main__"))
        except _Stop:
            end, failure = ("fails", self.messages.floods) if terminal.is_flooded else ("asks", "")
        except SystemExit as stop:
            terminal.replies[-1] += stop.code.encode() if isinstance(stop.code, str) else b""
        except Exception as error:
            end, failure = "fails", self.messages.crashes.format(cause=self.in_words(error))
            if isinstance(error, _NOT_ITS_FAULT):
                raise CannotTell(failure) from None
            if isinstance(error, _TYPOS) and not moves:
                raise Wrong(failure, []) from None
        _flush()
        last = bytes(terminal.replies[-1])
        replies = [_UNSEEN.sub("", reply.decode(errors="replace")) for reply in terminal.replies]
        return Run(replies[len(self._answers) :] or replies[-1:], end, failure, last)


class _Stop(BaseException):
    """It asks for more than there is to type, or prints without end."""


class _Terminal(io.RawIOBase):
    """Lies under real text streams, since some programs wrap `sys.stdout.buffer` again."""

    def start(self, lines: list[str]) -> None:
        self._lines = iter(lines)
        self.replies, self.is_flooded = [bytearray()], False
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self), "utf-8")
        sys.stdout = io.TextIOWrapper(self, "utf-8")

    def readinto(self, buffer: Any) -> int:
        _flush()
        line = next(self._lines, None)
        if line is None:
            abandon(_Stop())
        self.replies.append(bytearray())
        return io.BytesIO(f"{line}\n".encode()).readinto(buffer)

    def write(self, data: Any) -> int:
        self.replies[-1] += data
        if len(self.replies[-1]) > _LONGEST_REPLY and not self.is_flooded:
            self.is_flooded = True
            abandon(_Stop())
        return len(data)

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stay open for the next run."""


def _flush() -> None:
    with contextlib.suppress(ValueError):  # The program may have closed it.
        sys.stdout.flush()
