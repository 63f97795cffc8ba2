"""The ways in which a check ends, other than by returning."""

from ..._text.checklist import words
from ..host.worker import PYTHON_VERSION
from .running.crash import Crash
from .running.run import Moment


class Finding(Exception):
    """One sentence about the program, and the moment of a run that shows it."""

    def __init__(self, sentence: str, moment: Moment | None = None) -> None:
        self.sentence = sentence
        self.moment = moment


class Wrong(Finding):
    """The program broke a rule."""

    moment: Moment


class CannotTell(Finding):
    """The program was not understood. That is no fault of the program's."""


class MayBeWrong(CannotTell):
    """There is a sign of a fault, but no proof. The game is then neither `wrong` nor `ok`."""


class NotReached(CannotTell):
    """The check depends on something that an earlier check has reported."""

    def __init__(self) -> None:
        super().__init__("")


class NotOffered(Exception):
    """The program has no such part, so the checklist has no line for it."""


def require_no_failure(moment: Moment) -> None:
    """Raise a finding if the program has crashed, hangs or prints without end."""
    reply, crash = moment.reply, moment.reply.crash
    if reply.then == "hangs":
        raise Wrong(words().hangs, moment)
    if reply.then == "floods":
        raise Wrong(words().floods, moment)
    if crash:
        raise finding_for(crash, moment)


def finding_for(crash: Crash, moment: Moment) -> Finding:
    """Return what to say about the crash with which this moment ends."""
    if crash.reason_of_ours:
        return MayBeWrong(words().cannot_be_run.format(reason=crash.reason_of_ours), moment)
    if crash.may_be_due_to_the_surroundings:
        return MayBeWrong(words().may_lack_something, moment)
    if crash.may_be_due_to_a_skip:
        return MayBeWrong(words().needs_a_skipped_cell, moment)
    if crash.hides_this_package:
        return Wrong(words().hides_the_package, moment)
    if crash.is_undecodable:
        return Wrong(words().not_utf8, moment)
    if crash.has_a_full_width_space:
        return Wrong(words().full_width_space, moment)
    if issubclass(crash.kind, SyntaxError):
        return Wrong(words().syntax_error.format(version=PYTHON_VERSION), moment)
    if crash.kind is ValueError and moment.follows_a_pause:
        return MayBeWrong(words().not_a_pause, moment)
    return Wrong(words().crashes, moment)
