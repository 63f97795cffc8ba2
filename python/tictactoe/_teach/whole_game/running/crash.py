"""An exception that ended a user's program."""

import traceback

from ...._bots.loading.failures import is_own, original_path, short_path
from ...._bots.loading.source import EncodingError
from ...host.blame import may_be_due_to_the_surroundings, reason_of_ours

_MOST_FRAMES = 3


class Crash:
    """What a check needs to know about an exception. It keeps none of the program's objects."""

    def __init__(self, error: BaseException, home: str, *, hides_this_package: bool) -> None:
        self.kind = type(error)
        self.hides_this_package = hides_this_package
        self.may_be_due_to_the_surroundings = (
            may_be_due_to_the_surroundings(error) and not hides_this_package
        )
        self.reason_of_ours = reason_of_ours(error)
        self.may_be_due_to_a_skip = False  # It lacks a name from a cell that was skipped.
        self.is_undecodable = isinstance(error, EncodingError)
        self.has_a_full_width_space = isinstance(error, SyntaxError) and "U+3000" in str(error)
        self._home = home
        # That of a syntax error, of a file that was not found, or of a module.
        self._file = str(getattr(error, "filename", None) or getattr(error, "path", None) or "")
        # Most crashes are never shown, so their source lines are read only in `lines`.
        self._details = traceback.TracebackException.from_exception(error, lookup_lines=False)
        self._frames = [frame for frame in self._details.stack if is_own(frame.filename)]
        self.line_number = self._frames[-1].lineno if self._frames else None

    def lines(self) -> list[str]:
        """Return the traceback as Python prints it, with only the last of the user's own frames."""
        frames = traceback.StackSummary.from_list(self._frames[-_MOST_FRAMES:])
        text = "".join([*frames.format(), *self._details.format_exception_only()])
        files = [frame.filename for frame in frames]
        files.append(self._file)
        for file in filter(None, files):
            text = text.replace(file, short_path(original_path(file), self._home))
        return text.splitlines()
