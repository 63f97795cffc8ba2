"""One file's results from `check`, in each form that they are printed in."""

import textwrap
from dataclasses import dataclass
from typing import Any

from ..._text.checklist import words
from ..._text.display import printable
from ..._text.language import messages
from ..courses.checker import Result
from ..host.no_verdict import NoVerdict
from ..whole_game.evidence import listed
from ..whole_game.results import CHECK_NAMES, Checklist
from . import printer


@dataclass
class FileRow:
    """The results of a file's functions, if a course was named, and those of its game."""

    file: str
    functions: dict[str, Result]
    error: str | None = None  # Why its functions could not all be checked, or an error of ours.
    game: Checklist | None = None
    is_our_error: bool = False

    def stop_the_functions(self, why: NoVerdict) -> None:
        self.error, self.is_our_error = why.reason, bool(why.our_traceback)

    def stop_the_game(self, why: NoVerdict) -> None:
        if self.game:
            self.game.stop(why.reason)
        if why.our_traceback:
            self.error, self.is_our_error = why.reason, True

    @property
    def passed(self) -> int:
        return sum(each.result == "ok" for each in self.functions.values())

    @property
    def is_right(self) -> bool:
        """With a course, the file need not have a game that can be checked."""
        game = self.game.result if self.game else None
        if self.functions:
            was_cut_short = bool(self.game and self.game.stop_reason)
            return self.passed == len(self.functions) and game != "wrong" and not was_cut_short
        return game == "ok"

    def detail(self) -> str:
        """Return the first fault on one line, or else why something could not be checked."""
        details = [each.detail for each in self.functions.values()]
        details.insert(0 if self.is_our_error else len(details), self.error or "")
        if self.game:
            details.append(self.game.summary())
        return next(filter(None, details), "")

    def columns(self) -> dict[str, Any]:
        columns = self._totals()
        for name, function in self.functions.items():
            columns[name] = function.result
        columns["detail"] = self.detail()
        columns["game"] = self.game.result if self.game else None
        checks = self.game.checks if self.game else {}
        for name in CHECK_NAMES:
            columns[name] = checks[name].result if name in checks else None
        return columns

    def to_dict(self) -> dict[str, Any]:
        functions = {
            name: {"result": each.result, "wrong": each.wrong, "detail": each.detail}
            for name, each in self.functions.items()
        }
        game = self.game.to_dict() if self.game else None
        return self._totals() | {"error": self.error, "functions": functions, "game": game}

    def cells(self) -> dict[str, str]:
        """Return its cells in a class's table, by their headings."""
        file_heading, passed_heading, detail_heading = messages().check_headings
        cells = {file_heading: printable(self.file)}
        if self.functions:
            cells[passed_heading] = f"{self.passed}/{len(self.functions)}"
        for name, function in self.functions.items():
            cells[name] = messages().results[function.result]
        if self.game:
            cells[words().game] = messages().results[self.game.result]
        cells[detail_heading] = self.detail()
        return cells

    def summary(self) -> str:
        result = f"{self.passed}/{len(self.functions)}"
        if self.game and not self.functions:
            result = messages().results[self.game.result]
        return f"{printable(self.file)}  {result}"

    def in_full(self) -> str:
        """Return all that a learner reads: the list of results, and a paragraph for each fault."""
        lines = [(name, _result_in_words(each)) for name, each in self.functions.items()]
        tables = [printer.table(lines)]
        paragraphs = [_with_its_board(each) for each in self.functions.values()]
        if self.error:
            is_unfinished = any(each.result == "unchecked" for each in self.functions.values())
            template = messages().not_all_checked if is_unfinished else "{why}"
            paragraphs.append(template.format(why=self.error))
        if self.game:
            tables.append(printer.table(_checklist_lines(self.game)))
            paragraphs += _checklist_paragraphs(self.game)
        # A notebook's failed cell is the reason for each missing function, and is shown once.
        different = dict.fromkeys(tables + paragraphs)
        return "\n\n".join(filter(None, different))

    def _totals(self) -> dict[str, Any]:
        return {"file": self.file, "passed": self.passed, "total": len(self.functions)}


def _result_in_words(function: Result) -> str:
    if function.wrong == 0:
        return messages().results[function.result]
    if function.wrong == 1:
        return messages().wrong_on_one
    return messages().wrong_on_many.format(count=function.wrong)


def _with_its_board(function: Result) -> str:
    if function.position is None:
        return function.detail
    return f"{function.detail}:\n{textwrap.indent(str(function.position), '  ')}"


def _checklist_lines(game: Checklist) -> list[tuple[str, str]]:
    lines = [(words().game, messages().results[game.result])]
    for name, check in game.checks.items():
        lines.append((f"  {words().titles[name]}", messages().results[check.result]))
    return lines


def _checklist_paragraphs(game: Checklist) -> list[str]:
    paragraphs = []
    if game.answers and game.checks["start"].result == "ok":
        paragraphs.append(words().answers_given.format(keys=listed(game.answers)))
    for name, check in game.checks.items():
        if check.summary:
            paragraphs.append(f"{words().titles[name]}: {check.detail}")
    if game.computer:
        paragraphs.append(game.computer.detail)
    return paragraphs
