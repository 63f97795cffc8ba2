"""The end of a command's audit, which can load the bot's file again and so test for a memory.

The audit does not ask in the order of a game. If the bot's answers depend on earlier calls or on a
seed, that can hide a real loss, or show one that cannot happen. Whole games settle it.
"""

import time
from collections.abc import Callable

from ..._text.english import Messages
from ..loading.failures import NoVerdict
from .games import WholeGames
from .interview import Interview
from .report import Report, report_of
from .respondent import Respondent
from .story import Notes

# How much a bot that changes its variables is played in each seat, to see whether they matter.
_FEWEST_GAMES = 9  # One for each first move of the opponent.
_SECONDS_OF_GAMES = 1


def finish(
    interview: Interview, bot: Respondent, load: Callable[[], Respondent], messages: Messages
) -> Report:
    """Ask `bot` the second time, and return the report. Raise `NoVerdict` if a loss is in doubt."""
    interview.ask_again(bot)
    if interview.is_erratic and _is_steady_in_this_process(interview, load):
        interview.is_erratic = False  # It depends on the hash seed, and both answers count.
        bot = load()
    if not interview.is_erratic:
        interview.top_up(bot)
    report = interview.report()
    if not (interview.has_memory or interview.is_random_at_load or interview.is_erratic):
        return report

    seats, games = interview.seats, WholeGames(load, interview.seats)
    lost = [seat for seat in seats if not report.seats[seat].unbeatable]
    for seat in lost:
        line = report.seats[seat].losing_line or ()
        games.play(seat, line[1::2] if seat == "X" else line[::2])
    end = time.monotonic() + _SECONDS_OF_GAMES * len(seats)

    def games_bear_it_out() -> bool:
        if interview.is_erratic or not all(games.losses[seat] for seat in lost):
            return False
        is_enough = games.played >= _FEWEST_GAMES * len(seats) and time.monotonic() > end
        return not interview.has_memory or ((is_enough or not games.plans) and agree())

    def agree() -> bool:
        known = interview.answers
        return all(counts.keys() <= known.get(p, {}).keys() for p, counts in games.answers.items())

    while not games_bear_it_out():
        if games.vary and interview.is_erratic and not interview.has_memory:  # It is simply random.
            interview.top_up(load())
            return interview.report()
        if not games.plans:
            return _by_games(games, interview, lost, messages)
        games.play_next()
    were_all_played = not (games.plans or interview.followed or interview.is_random_at_load)
    notes, exact = Notes(calls=games.calls | interview.calls), report.exact and were_all_played
    return report_of(games.with_real_losses(dict(report.seats)), notes, exact=exact)


def _is_steady_in_this_process(interview: Interview, load: Callable[[], Respondent]) -> bool:
    again = Interview(interview.seats, None)
    again.ask_once(load())
    again.ask_again(load())
    return not again.is_erratic


def _by_games(
    games: WholeGames, interview: Interview, lost: list[str], messages: Messages
) -> Report:
    # The games are all that can happen only if nothing but a memory made its answers differ.
    is_random = games.vary or interview.followed or interview.sampled or interview.is_random_at_load
    seats = games.judge(interview.seats)
    if (is_random or not interview.is_erratic) and any(seats[seat].unbeatable for seat in lost):
        raise NoVerdict("unsure", messages.loss_not_seen)
    return report_of(seats, Notes(calls=games.calls, is_by_games=True), exact=False)
