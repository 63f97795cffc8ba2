"""Checks a file's functions: `Checker` in the file's own process, and the rest in the command."""

from functools import partial
from typing import Literal, NamedTuple

from ... import _core
from ..._core import Position
from ..host.child import WrongAnswer
from ..host.loader import Loader
from ..host.session import Session
from ..loading.abandon import without_input
from ..loading.failures import NoVerdict
from ..loading.statements import cell_error
from . import COURSES
from .calls import Calls

_OUR_OWN = [*vars(_core).values(), *vars(_core.Board).values()]


class Result(NamedTuple):
    """How one function did."""

    result: Literal["ok", "wrong", "missing", "unchecked"]
    wrong: int = 0  # In how many positions.
    detail: str = ""
    position: Position | None = None  # The one that the detail is about.


def check_functions(session: Session, course: str, file: str, results: dict[str, Result]) -> None:
    """Fill in `results`, so that those which were reached stay if this raises `NoVerdict`."""
    session.start(Checker)
    results |= session.call(Checker.load, course, file)
    for name in [name for name in results if results[name].result == "unchecked"]:
        process, stop = session.process, None
        assert process
        try:
            tried = session.call(Checker.check, name)
            results[name] = Result("ok")
        except NoVerdict as error:
            stop, tried = error, 0
        never_returned = stop and stop.cause in ("stuck", "crashed")
        wrong, process.wrong_answers = process.wrong_answers, []
        if stop and never_returned and process.doing.position:
            wrong.append(WrongAnswer(process.doing.position, stop.reason))
        if wrong:
            position, detail = wrong[-1]
            hint = session.messages.course_boards[course] if len(wrong) == tried > 1 else ""
            results[name] = Result("wrong", len(wrong), hint + detail, position)
        if never_returned:
            session.start(Checker)
            session.call(Checker.load, course, file)
        elif stop:
            raise stop


class Checker(Loader):
    """Holds one file."""

    def load(self, course: str, file: str) -> dict[str, Result]:
        """Run the file, and return the functions of the course that it lacks, with any reason."""
        self._course = COURSES[course]
        self._module = without_input(self.open_folder(file).load)
        error, missing = cell_error(self._module), {}
        for name in self._course.names:
            function = vars(self._module).get(name)
            if not callable(function):
                missing[name] = Result("missing", detail=self.in_words(error) if error else "")
            elif any(function is own for own in _OUR_OWN):
                missing[name] = Result("missing", detail=self.messages.our_own.format(name=name))
        return missing

    def check(self, name: str) -> int:
        """Try one function, announce each wrong answer, and return the number of positions."""
        check = next(check for check in self._course.checks if check.__name__ == name)
        calls = Calls(self._module, name, self._course.boards(self._module), self)
        for position in self._course.checks[check]:
            calls.go_to(position)
            try:
                without_input(partial(check, calls, position))
            except BaseException as error:
                self.announce(WrongAnswer(position, calls.explain(error)))
        return len(self._course.checks[check])
