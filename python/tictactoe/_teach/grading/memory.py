"""The end of a command's audit, which can load the bot's file again and so test for a memory.

The interview does not ask in the order of a game. If the bot's answers depend on earlier calls or
on a seed, that can hide a real loss, or show one that cannot happen. Whole games settle it.
"""

from collections.abc import Callable
from functools import partial

from ..._bots.audit.caller import Respondent, Transcript
from ..._bots.audit.interview import Interview
from ..._bots.audit.report import Report, report_of
from ..._bots.audit.story import Notes
from ..._bots.loading.failures import NoVerdict
from ..._text.language import current_messages
from ..host.tracing import is_a_search
from .games import WholeGames

Load = Callable[[], Respondent]  # It runs the file again, and returns the bot with no memory yet.

# After each load a minimax searches from the start, so all of its games could take half an hour.
# It gets these instead. They reach each position of its second move, which takes 63 games as O.
_GAMES_OF_A_SEARCH = {"X": 20, "O": 63}


def finish(interview: Interview, bot: Respondent, load: Load) -> Report:
    """Ask `bot` the second time, and return the report. Raise `NoVerdict` if a loss is in doubt."""
    interview.ask_again(bot)
    if interview.is_erratic and _is_steady_in_this_process(interview, load):
        interview.is_erratic = False  # It depends on the hash seed, and both answers count.
        bot = load()
    if not interview.is_erratic:
        interview.top_up(bot)

    if interview.changes_a_variable:
        return _judge_a_bot_with_a_memory(interview, load)
    if interview.is_erratic:
        return _judge_an_erratic_bot(interview, load)
    if interview.is_random_at_load:
        return _judge_a_bot_that_is_random_at_load(interview, load)
    return interview.report()


def _judge_a_bot_with_a_memory(interview: Interview, load: Load) -> Report:
    """It changes a variable. That may be a harmless count or cache, or it may change its moves."""
    games = _replay_the_losses(interview, load)
    if interview.is_erratic:
        return _report_of_every_game(interview, games)
    if _searches(interview, load):
        for _ in range(sum(_GAMES_OF_A_SEARCH[seat] for seat in interview.seats)):
            if games.plans:
                games.play_next()
    else:
        _play_every_game(games)
    _play_until_each_loss_is_seen(interview, games)
    if _is_each_loss_seen(interview, games) and _games_agree(interview, games):
        return _report_of_the_interview(interview, games)
    return _report_of_every_game(interview, games)


def _judge_an_erratic_bot(interview: Interview, load: Load) -> Report:
    """Its answers differ, with no draw and no variable to explain that."""
    games = _replay_the_losses(interview, load)
    while games.plans and not games.have_varied:
        games.play_next()
    if games.have_varied:  # It is random in a way that we cannot see, so it is sampled.
        interview.top_up(load())
        return interview.report()
    return _report_of_every_game(interview, games)  # It has a memory that we cannot see.


def _judge_a_bot_that_is_random_at_load(interview: Interview, load: Load) -> Report:
    """Its file may set a seed, and then a move that the interview found may never be drawn."""
    games = _replay_the_losses(interview, load)
    _play_until_each_loss_is_seen(interview, games)
    if _is_each_loss_seen(interview, games):
        return _report_of_the_interview(interview, games)
    return _report_of_every_game(interview, games)


def _report_of_the_interview(interview: Interview, games: WholeGames) -> Report:
    """The games have borne the interview out, so its report stands, with a loss that was seen."""
    report = interview.report()
    # A bot that draws numbers has more games than the one that was played for each plan.
    draws_numbers = bool(interview.followed) or interview.is_random_at_load
    is_exact = report.exact and not games.plans and not draws_numbers
    notes = Notes(calls=games.calls | interview.calls)
    return report_of(games.with_real_losses(dict(report.seats)), notes, exact=is_exact)


def _report_of_every_game(interview: Interview, games: WholeGames) -> Report:
    """The interview cannot be trusted, so judge the bot by its whole games alone."""
    _play_every_game(games)
    interview.failures.update(games.failures)
    if not _is_each_loss_seen(interview, games) and not _only_a_memory_matters(interview, games):
        raise NoVerdict("unsure", current_messages().loss_not_seen)
    notes = Notes(calls=games.calls, is_by_games=True)
    return report_of(games.judge(interview.seats), notes, exact=False)


def _only_a_memory_matters(interview: Interview, games: WholeGames) -> bool:
    """Return whether a memory explains a loss that the interview found and no game shows.

    It does if the bot's answers were seen to differ, and it makes no random draws at all.
    """
    if games.have_varied or interview.followed or interview.sampled or interview.is_random_at_load:
        return False
    return interview.is_erratic


def _replay_the_losses(interview: Interview, load: Load) -> WholeGames:
    """Start the whole games with the opponent's moves from each loss that the interview found."""
    games = WholeGames(load, interview.seats)
    for seat, report in interview.report().seats.items():
        if report.losing_line is not None:
            opponents_first_move = 1 if seat == "X" else 0
            games.play(seat, report.losing_line[opponents_first_move::2])
    return games


def _play_every_game(games: WholeGames) -> None:
    while games.plans:
        games.play_next()


def _play_until_each_loss_is_seen(interview: Interview, games: WholeGames) -> None:
    for seat in _lost_seats(interview):
        while games.plans and not games.losses[seat]:
            games.play_next()


def _is_each_loss_seen(interview: Interview, games: WholeGames) -> bool:
    return all(games.losses[seat] for seat in _lost_seats(interview))


def _lost_seats(interview: Interview) -> list[str]:
    return [seat for seat, report in interview.report().seats.items() if not report.unbeatable]


def _games_agree(interview: Interview, games: WholeGames) -> bool:
    """Return whether the bot gave no answer in a game that it had not given in the interview."""
    for position, answers in games.answers.items():
        if not answers.keys() <= interview.answers.get(position, {}).keys():
            return False
    return True


def _searches(interview: Interview, load: Load) -> bool:
    """Return whether the bot thinks as hard as a minimax, as it loads or in its first two moves."""
    if is_a_search(load):
        return True
    bot = load()
    for free_squares in (9, 8, 7, 6):
        asked = [at for at in interview.answers if len(at.legal_moves) == free_squares]
        if asked and is_a_search(partial(bot.ask, asked[0], Transcript())):
            return True
    return False


def _is_steady_in_this_process(interview: Interview, load: Load) -> bool:
    again = Interview(interview.seats, None)
    again.ask_once(load())
    again.ask_again(load())
    return not again.is_erratic
