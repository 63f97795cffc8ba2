"""Checks a file's functions: `Checker` in the file's own process, and the rest in the command."""

from typing import Literal, NamedTuple

from ... import _core
from ..._bots.loading.abandon import without_input
from ..._bots.loading.failures import NoVerdict
from ..._bots.loading.statements import cell_error
from ..._core import Position
from ..._text.language import messages
from ..host.process import Process
from ..host.protocol import PartialResult
from ..host.session import Session
from ..host.worker import Worker
from . import COURSES
from .calls import Calls

_OUR_OWN = [*vars(_core).values(), *vars(_core.Board).values()]


class Result(NamedTuple):
    """How one function did."""

    result: Literal["ok", "wrong", "missing", "unchecked"]
    wrong: int = 0  # In how many positions.
    detail: str = ""
    position: Position | None = None  # The one that the detail is about.


class WrongAnswer(NamedTuple):
    """What a function did wrong in one position."""

    position: Position
    detail: str


def check_functions(session: Session, course: str, file: str, results: dict[str, Result]) -> None:
    """Fill in `results`, so that those which were reached stay if this raises `NoVerdict`."""
    process = session.start(Checker)
    results.update(session.call(Checker.load, course, file))
    for name in [name for name in results if results[name].result == "unchecked"]:
        process.partial_results.clear()
        try:
            positions_tried = session.call(Checker.check, name)
        except NoVerdict as stop:
            never_returned = stop.cause in ("stuck", "crashed")
            if never_returned and process.position:
                process.partial_results.append(WrongAnswer(process.position, stop.reason))
            if process.partial_results:
                results[name] = _wrong(process)
            if not never_returned:
                raise
            process = session.start(Checker)  # The other functions may still be right.
            session.call(Checker.load, course, file)
        else:
            is_wrong_everywhere = (
                positions_tried > 1 and len(process.partial_results) == positions_tried
            )
            hint = messages().course_boards[course] if is_wrong_everywhere else ""
            results[name] = _wrong(process, hint) if process.partial_results else Result("ok")


def _wrong(process: Process, hint: str = "") -> Result:
    """Show the last wrong answer, whose board has the fewest marks."""
    last: WrongAnswer = process.partial_results[-1]
    return Result("wrong", len(process.partial_results), hint + last.detail, last.position)


class Checker(Worker):
    """Holds one file."""

    def load(self, course: str, file: str) -> dict[str, Result]:
        """Run the file, and return the functions of the course that it lacks, with any reason."""
        self._course = COURSES[course]
        self._module = without_input(self.open_folder(file).load)
        error = cell_error(self._module)
        missing = {}
        for name in self._course.names:
            function = vars(self._module).get(name)
            if not callable(function):
                missing[name] = Result("missing", detail=self.in_words(error) if error else "")
            elif any(function is own for own in _OUR_OWN):
                missing[name] = Result("missing", detail=messages().our_own.format(name=name))
        return missing

    def check(self, name: str) -> int:
        """Try one function, announce each wrong answer, and return the number of positions."""
        check = next(check for check in self._course.checks if check.__name__ == name)
        positions = self._course.checks[check]
        calls = Calls(self._module, name, self._course.boards(self._module), self)
        calls.set_patience(1)
        waiting = iter(positions)

        def check_until_one_is_wrong() -> None:
            for position in waiting:
                calls.go_to(position)
                check(calls, position)

        while True:  # Guarding each position on its own would take longer than checking it.
            try:
                without_input(check_until_one_is_wrong)
            except BaseException as error:
                self.announce(PartialResult(WrongAnswer(calls.position, calls.explain(error))))
            else:
                return len(positions)
