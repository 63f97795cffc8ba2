"""The bot's end: a process that loads one bot, and answers requests on its main thread."""

import _thread
import contextlib
import functools
import gc
import io
import os
import pickle
import queue
import random
import sys
import threading
import time
from collections.abc import Callable, Sequence
from time import sleep
from typing import Any, TypeVar

from .. import bots
from .._adapters.functions import accepts
from .._audit.transcript import Answer, LocalRespondent, Transcript
from .._calling.flags import Flags
from .._calling.guess import Guess
from .._calling.program import Program
from .._calling.target import LoadError, Refusal, Target
from .._core import Position
from .._game.computer import LocalComputer
from .._loader.abandon import AskedForInput, attempt, refusing_input
from .._loader.failures import Failure, Place, innermost, stack_places
from .protocol import GREETING, WHERE, News

T = TypeVar("T")


def main() -> None:
    """Serve requests until the command closes the pipe."""
    gc.freeze()  # The collector can skip all that is imported so far, which speeds up the exit.
    channel = _Channel()
    server = Server(channel.send)
    with refusing_input():
        for method, arguments in iter(channel.requests.get, None):
            channel.send(getattr(server, method)(*arguments))


class Server:
    """What the command can ask for."""

    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send

    def skip_pauses(self) -> None:
        """Many bots pause for effect, and a guess calls them hundreds of times."""
        time.sleep = lambda seconds: None

    def load(self, target: Target) -> bool | Refusal:
        """Run the file, and return whether its function plainly takes a `Position`."""
        try:
            self._program = _without_input(lambda: Program(target))
            return self._program.plainly_takes_a_position()
        except BaseException as error:
            return _not_loaded(error)

    def guess(self, seats: str, avoid: set[str]) -> Guess | None:
        from .._calling.guess.search import Search  # Most children never need it.

        return Search(self._program, avoid, self._announce).run(seats)

    def make_bot(self, target: Target, flags: Flags) -> bool | Refusal:
        """Return whether the bot is `Weighted`."""
        try:
            self._program.target = target  # A guess may have made a call of the name.
            self._bot = self._program.bot(flags)
        except BaseException as error:
            return _not_loaded(error)
        if not accepts(self._bot, 1):
            return Refusal("cannot be called")
        self._respondent = _Respondent(self._bot, self._program)
        return self._respondent.states_odds

    def ask(self, positions: Sequence[Position], times: int) -> Transcript | Refusal:
        transcript = Transcript()
        for position in positions:
            self._announce(position)
            self._respondent.ask([position], times, transcript)
        return self._respondent.refusal or transcript

    def move(self, position: Position, rng: random.Random) -> tuple[int, object] | Failure:
        """Return a move, and the state in which it left `rng`."""
        self._announce(position)
        try:
            move = _without_input(lambda: LocalComputer(self._bot).move(position, rng))
        except BaseException as error:
            return Failure.of(error)
        return move, rng.getstate()

    def _announce(self, subject: Position | str | None) -> None:
        self._send(News(subject))


class _Respondent(LocalRespondent):
    def __init__(self, bot: bots.Bot, program: Program) -> None:
        weights = bot.weights if isinstance(bot, bots.Weighted) else None
        super().__init__(weights or bot, states_odds=weights is not None)
        self.refusal: Refusal | None = None
        self._program = program

    def answer(self, position: Position) -> Answer:
        try:
            return _without_input(functools.partial(super().answer, position))
        except NameError as error:
            # In a real game the variable would be there, so this is no fault of the bot's.
            if self._program.skipped_variable(error):
                self.refusal = self.refusal or Refusal("skipped variable", Failure.of(error))
            raise


def _without_input(action: Callable[[], T]) -> T:
    try:
        return attempt(action)
    except AskedForInput as stop:
        error = EOFError("it asked for input, but nobody types to a bot")
        raise error.with_traceback(stop.__traceback__) from None
    except KeyboardInterrupt as stop:  # No real Ctrl-C comes here.
        error = RuntimeError("it raised KeyboardInterrupt")  # type: ignore[assignment]
        raise error.with_traceback(stop.__traceback__) from None


def _not_loaded(error: BaseException) -> Refusal:
    failure = Failure(str(error)) if isinstance(error, LoadError) else Failure.of(error)
    return Refusal("not loaded", failure)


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
        _, *places = stack_places(sys._current_frames().get(thread))  # Less the start-up code.
        place = innermost(places)
        if place.file:
            break
        sleep(0.005)
    return place
