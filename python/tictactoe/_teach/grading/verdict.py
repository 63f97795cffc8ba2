"""The verdict on a bot in a file: its report, unless the way it was called may have caused that."""

from ..._bots.audit.interview import Interview, audit_here
from ..._bots.audit.report import Report, narrator
from ..._bots.audit.seats import cause_of, gave_no_move
from ..._bots.players import LEVELS
from ..._text.display import one_line
from ..._text.language import messages
from ..calling.flags import Flags
from ..calling.target import Target
from ..calling.trial import Trial
from ..host.no_verdict import NoVerdict
from ..host.session import Session
from .bot_row import BotRow
from .bot_worker import Audited, BotWorker


def start_bot(session: Session, target: Target, given: Flags) -> Trial:
    """Settle how to call a bot, and leave it loaded in a process where it was never called."""
    session.start(BotWorker)
    session.call(BotWorker.load, target, given)
    trial = session.call(BotWorker.run_trial)
    if trial is None:
        return Trial(given)
    session.start(BotWorker)
    session.call(BotWorker.load, target, trial.flags)
    return trial


def judge_a_level(name: str, seats: str, samples: int | None) -> BotRow:
    return _row(name, audit_here(LEVELS[name], seats, samples), Flags(), called_as="", remarks=[])


def judge(
    session: Session, name: str, target: Target, given: Flags, interview: Interview
) -> BotRow:
    """Audit the bot called `name`, or raise `NoVerdict`."""
    trial = start_bot(session, target, given)
    call = session.call(BotWorker.sample_call)
    called_as = messages().sample_call.format(call=call) if call else ""
    audited = _audit(session, target, trial.flags, interview)

    only_seat = _only_perfect_seat(audited, trial)
    if not audited.report.unbeatable:
        if session.refusals:
            raise NoVerdict("unsure", session.refusals[0])
        if not (audited.is_given_the_board or gave_no_move(*audited.report.seats.values())):
            raise NoVerdict("unsure", messages().gets_no_board)
        if audited.may_need_that_cell:
            raise NoVerdict("unsure", one_line([audited.failed_cell, called_as]))
    if not trial.flags.are_empty:  # A bot that takes a `Position` answers for all of its losses.
        if doubt := _doubt_about_the_file(audited):
            raise NoVerdict("unsure", one_line([doubt, called_as]))
        if not audited.report.unbeatable:
            _require_no_better_reading(session, given, trial.flags, interview.seats)
        doubt = _doubt_about_the_board(audited, trial)
        if doubt and not given.describe_the_board:
            advice = _flags_to_add(trial.flags, only_seat)
            raise NoVerdict("unsure", one_line([doubt, called_as, advice]))

    remarks = [audited.failed_cell] if audited.failed_cell else []
    if audited.variables:
        variables = messages().comma.join(variable.shown for variable in audited.variables)
        remarks.append(messages().variables_read.format(variables=variables))
    if only_seat and not audited.report.unbeatable:
        remarks.append(messages().one_side.format(mark=only_seat))
    return _row(name, audited.report, trial.flags, called_as=called_as, remarks=remarks)


def _audit(session: Session, target: Target, flags: Flags, interview: Interview) -> Audited:
    """Ask the bot once, and then again in a process where sets of strings have another order."""
    interview, traits = session.call(BotWorker.ask_once, interview)
    # A file that is random as it loads would load again as a different bot.
    if not traits.is_random_at_load:
        session.start(BotWorker, hash_seed=1)
        session.call(BotWorker.load, target, flags)
    return session.call(BotWorker.finish, interview, traits)


def _row(
    name: str,
    report: Report,
    flags: Flags,
    *,
    called_as: str,
    remarks: list[str],
) -> BotRow:
    verdict = "unbeatable" if report.unbeatable else "beatable"
    if gave_no_move(*report.seats.values()):
        verdict = "no-move"
    # A flaw comes with a call of its own, so then the sample call is not needed.
    detail = one_line([narrator(report).first_flaw() or called_as, *remarks])
    all_remarks = [called_as, *remarks] if called_as else remarks
    return BotRow(name, verdict, detail, flags, report, tuple(all_remarks))


def _require_no_better_reading(session: Session, given: Flags, used: Flags, seats: str) -> None:
    """A good bot loses on the wrong marks, and on the wrong side."""
    better = session.call(BotWorker.better_flags, given)
    if better is None:
        return
    makes_the_same_calls = better.convention() == used.convention()._replace(plays=seats)
    if not makes_the_same_calls:
        new_side = None if given.plays else better.plays
        doubt = [messages().missed_a_move, messages().right_another_way]
        raise NoVerdict("unsure", one_line([*doubt, _flags_to_add(better, new_side)]))


def _doubt_about_the_file(audited: Audited) -> str:
    """A bot is not blamed for the lack of what its game may set, or of a file that is not seen."""
    blank = [variable.shown for variable in audited.variables if variable.is_blank]
    missing = blank + audited.lacks
    if missing and not audited.report.unbeatable:
        return messages().unset_variable.format(variable=missing[0])
    return ""


def _doubt_about_the_board(audited: Audited, trial: Trial) -> str:
    """Return why the board that the trial chose may not be the bot's own, or ""."""
    report = audited.report
    if report.unbeatable and len(report.seats) == 2:  # That cannot happen on a wrong board.
        return ""
    if trial.has_missed:
        return messages().missed_a_move
    if trial.takes_another_empty:
        return messages().takes_another_empty
    for seat in report.seats.values():
        if seat.faults:
            return messages().had_a_fault.format(cause=cause_of(seat.faults[0]))
    if audited.variables and not report.unbeatable:
        return messages().reads_a_variable.format(variable=audited.variables[0].shown)
    return ""


def _flags_to_add(flags: Flags, side: str | None) -> str:
    board = flags.convention()
    to_copy = Flags(board.layout, board.cells, plays=side).to_copy()
    side_hint = messages().one_side.format(mark=side) if side else ""
    return one_line([side_hint, messages().add_these_flags.format(flags=to_copy)])


def _only_perfect_seat(audited: Audited, trial: Trial) -> str | None:
    """Return the mark for which a function of the board alone seems to be written."""
    report = audited.report
    if audited.is_told_its_mark or trial.flags.plays:
        return None
    if report.unbeatable and not trial.has_missed:
        return None
    perfect = []
    for mark, seat in report.seats.items():
        # Many weak bots cannot lose as X, so there it must miss no win either.
        if seat.unbeatable and (mark == "O" or not seat.mistakes):
            perfect.append(mark)
    return perfect[0] if len(perfect) == 1 else None
