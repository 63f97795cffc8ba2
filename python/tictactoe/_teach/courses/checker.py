"""Checks a file's functions: `Checker` in the file's own process, and the rest in the command."""

from typing import Literal, NamedTuple

from ... import _core
from ..._bots.loading.abandon import was_abandoned, without_input
from ..._bots.loading.notebook import cell_to_blame, failed_cells
from ..._core import Position
from ..._text.language import messages
from ..host.blame import is_ours, may_be_due_to_the_surroundings
from ..host.no_verdict import NoVerdict, our_error
from ..host.process import Process
from ..host.protocol import PartialResult
from ..host.session import Session
from ..host.worker import Worker
from . import COURSES
from .calls import Calls, WrongAnswerError, was_raised_by_a_call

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
            if never_returned:
                session.start(Checker)  # The other functions may still be right.
                session.call(Checker.load, course, file)
            elif stop.cause == "unsure" and not stop.our_traceback:
                error = stop.reason
            else:
                raise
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
        # Such a cell may run in Jupyter, and define anything.
        excused = [each for each in failed if may_be_due_to_the_surroundings(each.error)]
        lacking = {}
        for name in self._course.names:
            function = vars(self._module).get(name)
            if callable(function) and any(function is own for own in _OUR_OWN):
                lacking[name] = Result("missing", detail=messages().our_own.format(name=name))
            elif not callable(function):
                cell = cell_to_blame(failed, name) or next(iter(excused + failed), None)
                if cell in excused:
                    lacking[name] = Result("unchecked")
                else:
                    lacking[name] = Result(
                        "missing", detail=self._cell_failed(cell.error) if cell else ""
                    )
        shown = excused + [each for each in failed if not each.follows_a_skip]
        return lacking, self._cell_failed(shown[0].error) if shown else None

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
        if is_ours(error, around_a_call=was_raised_by_a_call(error)):
            raise our_error(error)
        if isinstance(error, NameError):
            failed = failed_cells(self._module)
            excused = (each for each in failed if may_be_due_to_the_surroundings(each.error))
            if cell := cell_to_blame(failed, error.name) or next(excused, None):
                raise NoVerdict("unsure", self._cell_failed(cell.error))
        if may_be_due_to_the_surroundings(error):
            raise NoVerdict("unsure", self.in_words(error))

    def _cell_failed(self, error: BaseException) -> str:
        return messages().a_cell_failed.format(error=self.in_words(error))
