"""The verdict on a bot in a file: its report, unless the way it was called may have caused that."""

from typing import Any, NamedTuple

from ..._players import LEVELS
from ..._text.display import one_line, printable
from ..._text.english import Messages
from ..calling.flags import Flags
from ..calling.target import Target
from ..calling.trial import Trial
from ..host.session import Session
from ..loading.failures import NoVerdict
from .interview import Interview, audit_here
from .report import Report, narrator
from .seats import cause_of, gave_no_move
from .worker import Audited, Worker

_LACKS = ("NameError", "FileNotFoundError")


class BotRow(NamedTuple):
    """One bot's result."""

    bot: str
    verdict: str
    detail: str
    flags: Flags
    report: Report | None = None
    remarks: tuple[str, ...] = ()  # What else a reader must know.

    def columns(self) -> dict[str, Any]:
        seats = self.report.seats if self.report is not None else {}
        losses = {mark: s.vs_random.loss for mark, s in seats.items() if not gave_no_move(s)}
        return {
            "bot": self.bot,
            "verdict": self.verdict,
            "exact": self.report.exact if self.report is not None else None,
            "mistakes": sum(len(seat.mistakes) for seat in seats.values()) if seats else None,
            "faults": sum(len(seat.faults) for seat in seats.values()) if seats else None,
            "loss_as_x": losses.get("X"),
            "loss_as_o": losses.get("O"),
            "detail": self.detail,
        }

    def to_dict(self) -> dict[str, Any]:
        report = self.report.to_dict() if self.report is not None else None
        return self.columns() | {"convention": self.flags.words(), "report": report}

    def summary(self, messages: Messages) -> str:
        return f"{printable(self.bot)}  {messages.verdicts[self.verdict]}"


def start_bot(session: Session, target: Target, given: Flags) -> Trial:
    """Settle how to call a bot, and leave it loaded in a process where it was never called."""
    session.start(Worker)
    session.call(Worker.load, target, given)
    trial = session.call(Worker.run_trial)
    if trial is None:
        return Trial(given)
    session.start(Worker)
    session.call(Worker.load, target, trial.flags)
    return trial


def judge(session: Session, name: str, given: Flags, seats: str, samples: int | None) -> BotRow:
    """Audit the bot called `name`, or raise `NoVerdict`."""
    if name in LEVELS:
        return _row(name, audit_here(LEVELS[name], seats, samples), Flags(), [""], session.messages)
    messages, target = session.messages, Target.parse(name)
    trial = start_bot(session, target, given)
    call = session.call(Worker.sample_call)
    sample = call and messages.sample_call.format(call=call)
    interview = session.call(Worker.ask_once, Interview(seats, samples))
    if not interview.is_random_at_load:  # Or else another load is another bot.
        session.start(Worker, hash_seed=1)
        session.call(Worker.load, target, trial.flags)
    audited = session.call(Worker.finish, interview)

    mark = _only_perfect_seat(audited, trial)
    hint = messages.one_side.format(mark=mark) if mark else ""
    if any(trial.flags):  # Or else it takes a Position, and its faults are its own.
        if why := _unset_variable(audited, messages):
            raise NoVerdict("unsure", one_line([why, sample]))
        if not any(given) and (why := _doubt_about_the_board(audited, trial, messages)):
            raise NoVerdict("unsure", one_line([why, sample, hint or messages.say_how]))
    variables = messages.comma.join(variable.shown for variable in audited.variables)
    remarks = [variables and messages.variables_read.format(variables=variables)]
    remarks += [] if audited.report.unbeatable else [hint]
    return _row(name, audited.report, trial.flags, [sample, *remarks], messages)


def _row(name: str, report: Report, flags: Flags, remarks: list[str], messages: Messages) -> BotRow:
    """The first remark shows a call. A flaw has its own call, and so takes that place."""
    verdict = "unbeatable" if report.unbeatable else "beatable"
    if gave_no_move(*report.seats.values()):
        verdict = "no-move"
    detail = one_line([narrator(report, messages).first_flaw() or remarks[0], *remarks[1:]])
    return BotRow(name, verdict, detail, flags, report, tuple(filter(None, remarks)))


def _unset_variable(audited: Audited, messages: Messages) -> str:
    """A bot is not blamed for the lack of what its game may set, or of a file that is not seen."""
    faults = [fault for seat in audited.report.seats.values() for fault in seat.faults]
    unset = [variable.shown for variable in audited.variables if variable.is_blank]
    unset += [cause_of(fault, messages) for fault in faults if fault.message.startswith(_LACKS)]
    if audited.report.unbeatable or not unset:
        return ""
    return messages.unset_variable.format(variable=unset[0])


def _doubt_about_the_board(audited: Audited, trial: Trial, messages: Messages) -> str:
    """Return why the board that the trial chose may not be the bot's own, or ""."""
    report, variables, _ = audited
    faults = [fault for seat in report.seats.values() for fault in seat.faults]
    if report.unbeatable and len(report.seats) == 2:
        return ""
    if trial.has_missed:
        return messages.missed_a_move
    if trial.takes_another_empty:
        return messages.takes_another_empty
    if faults:
        return messages.had_a_fault.format(cause=cause_of(faults[0], messages))
    if variables and not report.unbeatable:
        return messages.reads_a_variable.format(variable=variables[0].shown)
    return ""


def _only_perfect_seat(audited: Audited, trial: Trial) -> str | None:
    """Return the mark for which a function of the board alone seems to be written."""
    report, _, is_told_its_mark = audited
    if is_told_its_mark or trial.flags.plays or (report.unbeatable and not trial.has_missed):
        return None
    # Many weak bots cannot lose as X, so there it must miss no win either.
    unbeatable = {mark: seat for mark, seat in report.seats.items() if seat.unbeatable}
    perfect = [mark for mark, seat in unbeatable.items() if mark == "O" or not seat.mistakes]
    return perfect[0] if len(perfect) == 1 else None
