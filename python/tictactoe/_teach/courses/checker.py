"""What `tictactoe check` asks of a file. This runs in the file's own process."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..._core import Position, positions
from ..._text.english import Messages
from ..host.loader import Loader
from ..loading.abandon import without_input
from ..loading.failures import Place
from ..loading.no_verdict import NoVerdict
from . import COURSES
from .trial import Trial


class Tally(NamedTuple):
    """The wrong answers of one function so far, and the one with the fewest marks."""

    wrong: int
    position: Position
    text: str
    place: Place


class Checker(Loader):
    """Holds one file. `announce` tells the command each function's name, and each new `Tally`."""

    def __init__(
        self, course: str, messages: Messages, home: str, announce: Callable[[object], None]
    ) -> None:
        super().__init__(home)
        self._course = COURSES[course]
        self._messages = messages
        self._announce = announce

    def load(self, file: str) -> list[str]:
        """Run the file, and return the functions of the course that it lacks."""
        self.skip_pauses()
        try:
            self._module = without_input(self.open_folder(file).load)
        except BaseException as error:
            raise NoVerdict.from_loading(error) from None
        return [name for name in self._course.names if not callable(vars(self._module).get(name))]

    def check(self, name: str) -> None:
        """Try one function in every position. Tallies are announced, and so outlive a crash."""
        self._announce(name)
        check = next(check for check in self._course.checks if check.__name__ == name)
        trial = Trial(self._module, name, self._course.boards(self._module), self._messages)
        wrong = 0
        for position in filter(self._course.checks[check], _latest_first()):
            trial.go_to(position)
            try:
                without_input(partial(check, trial, position))
            except BaseException as error:
                wrong += 1
                self._announce(Tally(wrong, position, *trial.explain(error)))


def _latest_first() -> list[Position]:
    """A search is slowest in the opening, so this finds most mistakes before time runs out."""
    return sorted(positions(), key=lambda position: (position.cells.count(" "), -position.index))
