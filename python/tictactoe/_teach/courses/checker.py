"""What `tictactoe check` asks of a file. This runs in the file's own process."""

from functools import partial

from ..._core import Position, positions
from ..host.loader import Loader
from ..host.news import Doing, WrongAnswer
from ..loading.abandon import without_input
from . import COURSES
from .calls import Calls


class Checker(Loader):
    """Holds one file."""

    def load(self, course: str, file: str) -> list[str]:
        """Run the file, and return the functions of the course that it lacks."""
        self._course = COURSES[course]
        self._module = without_input(self.open_folder(file).load)
        return [name for name in self._course.names if not callable(vars(self._module).get(name))]

    def check(self, name: str) -> None:
        """Try one function in every position, and announce each wrong answer."""
        check = next(check for check in self._course.checks if check.__name__ == name)
        calls = Calls(self._module, name, self._course.boards(self._module), self.messages)
        for position in filter(self._course.checks[check], _latest_first()):
            self.announce(Doing(self.messages.running.format(name=name, position=position.text)))
            calls.go_to(position)
            try:
                without_input(partial(check, calls, position))
            except BaseException as error:
                self.announce(WrongAnswer(position, calls.explain(error)))


def _latest_first() -> list[Position]:
    """A search is slowest in the opening, so this finds most mistakes before time runs out."""
    return sorted(positions(), key=lambda position: (position.cells.count(" "), -position.index))
