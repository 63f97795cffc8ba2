"""The bot's end: a process that loads one bot, and answers requests on its main thread."""

import _thread
import contextlib
import functools
import importlib
import io
import os
import pickle
import queue
import random
import sys
import threading
import time
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, TypeVar

from .. import bots
from .._bots.abandon import AskedForInput, attempt, refusing_input
from .._bots.failures import Failure, Place, innermost, stack_places
from .._bots.functions import accepts
from .._bots.loading import load_file
from .._bots.questions import Answer, LocalRespondent, Transcript
from .._core import Position
from .._game.computer import LocalComputer
from .process import GREETING, WHERE
from .target import LoadError, Target

T = TypeVar("T")


def main() -> None:
    """Serve requests until the command closes the pipe."""
    channel = _Channel()
    server = Server(channel.send)
    with refusing_input():
        for method, arguments in iter(channel.requests.get, None):
            channel.send(getattr(server, method)(*arguments))


class Server:
    """What the command can ask for. Where the bot's code fails, the reply is a `Failure`."""

    def __init__(self, announce: Callable[[Position], None]) -> None:
        self._announce = announce

    def load(self, target: Target, takes_board: bool) -> bool | Failure:
        """Load the bot, and return whether it is `Weighted`."""
        try:
            module = _without_input(lambda: _load_module(target))
            function: Any = functools.reduce(getattr, target.function.split("."), module)
            self._bot = _as_bot(function, takes_board)
        except LoadError as error:
            return Failure(str(error))
        except BaseException as error:
            return Failure.of(error)
        self._respondent = _Respondent(self._bot, states_odds=isinstance(self._bot, bots.Weighted))
        return self._respondent.states_odds

    def ask(self, positions: Sequence[Position], times: int) -> Transcript:
        transcript = Transcript()
        for position in positions:
            self._announce(position)
            self._respondent.ask([position], times, transcript)
        return transcript

    def move(self, position: Position, rng: random.Random) -> tuple[int, object] | Failure:
        """Return a move, and the state in which it left `rng`."""
        self._announce(position)
        try:
            move = _without_input(lambda: LocalComputer(self._bot).move(position, rng))
        except BaseException as error:
            return Failure.of(error)
        return move, rng.getstate()


class _Respondent(LocalRespondent):
    def answer(self, position: Position) -> Answer:
        return _without_input(functools.partial(super().answer, position))


def _without_input(action: Callable[[], T]) -> T:
    try:
        return attempt(action)
    except AskedForInput as stop:
        error = EOFError("it asked for input, but nobody types to a bot")
        raise error.with_traceback(stop.__traceback__) from None
    except KeyboardInterrupt as stop:  # No real Ctrl-C comes here.
        error = RuntimeError("it raised KeyboardInterrupt")  # type: ignore[assignment]
        raise error.with_traceback(stop.__traceback__) from None


def _load_module(target: Target) -> ModuleType:
    path = target.source if target.is_file else f"{target.source}.py"
    if not (target.is_file or (target.source.isidentifier() and os.path.isfile(path))):
        sys.path.insert(0, os.getcwd())
        return importlib.import_module(target.source)
    # This process has no other bot, so the file may keep what a script has.
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    return load_file(path)


def _as_bot(function: Any, takes_board: bool) -> bots.Bot:
    if not callable(function):
        raise LoadError(f"it is not a function, but of type {type(function).__name__}")
    if takes_board:
        if not accepts(function, 2):
            raise LoadError("it does not take (board, symbol), as --takes-board says")
        return bots.from_board(function)
    if not accepts(function, 1):
        raise LoadError(
            "it does not take one Position; if it takes (board, symbol), add --takes-board"
        )
    return function  # type: ignore[no-any-return]


class _Channel:
    """The pipes to the command, moved to where the bot and its subprocesses do not find them."""

    def __init__(self) -> None:
        self.requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._input = os.fdopen(os.dup(0), "rb")
        # Open to the very end: the command takes its closing for the end of this process.
        self._output = os.fdopen(os.dup(1), "wb", closefd=False)
        self._sending = threading.Lock()
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        for stream in (sys.stdout, sys.stderr):
            assert isinstance(stream, io.TextIOWrapper)
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
        self._output.write(GREETING)
        # Not a `threading.Thread`, which the bot could see, count or wait for.
        _thread.start_new_thread(self._listen, (threading.get_ident(),))

    def send(self, message: object) -> None:
        with self._sending:
            self._output.write(pickle.dumps(message))
            self._output.flush()

    def _listen(self, main_thread: int) -> None:
        with self._input, contextlib.suppress(EOFError, OSError):
            while True:
                request = pickle.load(self._input)
                if request == WHERE:
                    self.send(_locate(main_thread))
                else:
                    self.requests.put(request)
        self.requests.put(None)


def _locate(thread: int) -> Place:
    for _ in range(20):  # A quick bot is often between two calls.
        place = innermost(stack_places(sys._current_frames().get(thread)))
        if place.file:
            break
        time.sleep(0.005)
    return place
