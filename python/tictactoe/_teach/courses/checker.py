"""Checks a file's functions: `Checker` in the file's own process, and the rest in the command."""

from typing import Literal, NamedTuple

from ... import _core
from ..._bots.loading.abandon import was_abandoned, without_input
from ..._bots.loading.notebook import FailedCell, failed_cells
from ..._core import Position
from ..._text.language import messages
from ..host.blame import cell_to_blame, is_ours, may_be_due_to_the_surroundings
from ..host.no_verdict import NoVerdict, our_error
from ..host.process import Process
from ..host.protocol import PartialResult
from ..host.session import Session
from ..host.worker import Worker
from . import COURSES
from .calls import Calls, WrongAnswerError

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


def check_functions(
    session: Session, course: str, file: str, results: dict[str, Result]
) -> str | None:
    """Fill in `results`, so that those which were reached stay if this raises `NoVerdict`.

    Return why some are unchecked, or else the error of a notebook's cell, if there is either.
    """
    session.start(Checker)
    not_to_check, error = session.call(Checker.load, course, file)
    results.update(not_to_check)
    for name in [name for name in results if name not in not_to_check]:
        assert session.process
        process = session.process
        process.partial_results.clear()
        try:
            positions_tried = session.call(Checker.check, name)
        except NoVerdict as stop:
            never_returned = stop.cause in ("stuck", "crashed")
            if never_returned and process.position:
                process.partial_results.append(WrongAnswer(process.position, stop.reason))
            if process.partial_results and not (session.refusals or stop.our_traceback):
                results[name] = _wrong(process)
            if stop.cause == "unsure" and not stop.our_traceback:
                error = stop.reason
            elif not never_returned:
                raise
            if not process.has_replied.is_set():  # The other functions may still be right.
                session.start(Checker)
                session.call(Checker.load, course, file)
            continue
        wrong_count = len(process.partial_results)
        if wrong_count == 0:
            results[name] = Result("ok")
        elif session.refusals:
            error = session.refusals[0]
        else:
            is_wrong_everywhere = 1 < positions_tried == wrong_count
            hint = messages().course_boards[course] if is_wrong_everywhere else ""
            results[name] = _wrong(process, hint)
    return error


def _wrong(process: Process, hint: str = "") -> Result:
    """Show the last wrong answer, whose board has the fewest marks."""
    last: WrongAnswer = process.partial_results[-1]
    return Result("wrong", len(process.partial_results), hint + last.detail, last.position)


class Checker(Worker):
    """Holds one file."""

    def load(self, course: str, file: str) -> tuple[dict[str, Result], str | None]:
        """Run the file. Return the results of the functions that it lacks, and any cell's error."""
        self._course = COURSES[course]
        self._module = without_input(self.open_folder(file).load)
        failed = failed_cells(self._module)
        lacking = {}
        for name in self._course.names:
            function = vars(self._module).get(name)
            if not callable(function):
                lacking[name] = self._why_it_lacks(name, failed)
            elif any(function is own for own in _OUR_OWN):
                lacking[name] = Result("missing", detail=messages().our_own.format(name=name))
        cell = cell_to_blame(failed) or next((c for c in failed if not c.follows_a_skip), None)
        return lacking, self.cell_failed(cell) if cell else None

    def _why_it_lacks(self, name: str, failed: list[FailedCell]) -> Result:
        if not failed:
            return Result("missing")
        cell = cell_to_blame(failed, name) or failed[0]
        if may_be_due_to_the_surroundings(cell.error):
            return Result("unchecked")
        return Result("missing", detail=self.cell_failed(cell))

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
                self._require_the_function_to_be_at_fault(error)
                self.announce(PartialResult(WrongAnswer(calls.position, calls.explain(error))))
            else:
                return len(positions)

    def _require_the_function_to_be_at_fault(self, error: BaseException) -> None:
        if isinstance(error, WrongAnswerError) or was_abandoned(error):
            return
        if is_ours(error):
            raise our_error(error)
        if isinstance(error, NameError):
            cell = cell_to_blame(failed_cells(self._module), error.name)
            if cell:
                raise NoVerdict("unsure", self.cell_failed(cell))
        if may_be_due_to_the_surroundings(error):
            raise NoVerdict("unsure", self.in_words(error))
