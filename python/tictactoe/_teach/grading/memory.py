"""The end of a command's audit, which can load the bot's file again and so test for a memory.

The interview does not ask in the order of a game. If the bot's answers depend on earlier calls or
on a seed, that can hide a real loss, or show one that cannot happen. Whole games settle it.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..._bots.audit.caller import Caller, Transcript
from ..._bots.audit.interview import Interview
from ..._bots.audit.report import Report, report_of
from ..._bots.audit.story import Notes
from ..._text.language import messages
from ..host.no_verdict import NoVerdict
from ..host.tracing import is_a_search
from .games import WholeGames

Load = Callable[[], Caller]  # It runs the file again, and returns the bot with no memory yet.

# After each load a minimax searches from the start, so all of its games could take half an hour.
# It gets these instead. They reach each position of its second move, which takes 63 games as O.
_GAMES_OF_A_SEARCH = {"X": 20, "O": 63}


class FileTraits(NamedTuple):
    """What only a command can see, because it loads the bot's file itself."""

    changes_a_variable: bool
    is_random_at_load: bool  # It draws a number or sets a seed.


def finish(interview: Interview, traits: FileTraits, bot: Caller, load: Load) -> Report:
    """Ask `bot` the second time, and return the report. Raise `NoVerdict` if a loss is in doubt."""
    interview.ask_again(bot)
    if interview.is_erratic and _is_steady_in_this_process(interview, load):
        interview.is_erratic = False  # It depends on the order of a set, and both answers count.
        bot = load()
    if not interview.is_erratic:
        interview.top_up(bot)

    if traits.changes_a_variable:
        return _Comparison(interview, traits, load).judge_a_bot_with_a_memory()
    if interview.is_erratic:
        return _Comparison(interview, traits, load).judge_an_erratic_bot()
    if traits.is_random_at_load:
        return _Comparison(interview, traits, load).judge_a_bot_that_is_random_at_load()
    return interview.report()


class _Comparison:
    """A finished interview beside whole games. Making one replays the interview's losses."""

    def __init__(self, interview: Interview, traits: FileTraits, load: Load) -> None:
        self._interview = interview
        self._load = load
        self._report = interview.report()
        # Such a bot has more games than the one that is played for each plan.
        self._draws_numbers = bool(interview.followed) or traits.is_random_at_load
        self._games = WholeGames(load, interview.seats)
        self._lost_seats = []
        for seat, report in self._report.seats.items():
            if report.losing_line is not None:
                self._lost_seats.append(seat)
                opponents_first_move = 1 if seat == "X" else 0
                self._games.play(seat, report.losing_line[opponents_first_move::2])

    def judge_a_bot_with_a_memory(self) -> Report:
        """It changes a variable. That may be a harmless count or cache, or may change its moves."""
        interview, games = self._interview, self._games
        if interview.is_erratic:
            return self._report_of_every_game()
        if _searches(interview, self._load):
            for _ in range(sum(_GAMES_OF_A_SEARCH[seat] for seat in interview.seats)):
                if games.plans:
                    games.play_next()
        else:
            self._play_every_game()
        self._play_until_each_loss_is_seen()
        if self._is_each_loss_seen() and _games_agree(interview, games):
            return self._report_of_the_interview()
        return self._report_of_every_game()

    def judge_an_erratic_bot(self) -> Report:
        """Its answers differ, with no draw and no variable to explain that."""
        games = self._games
        while games.plans and not games.have_varied:
            games.play_next()
        if games.have_varied:  # It is random in a way that we cannot see, so it is sampled.
            self._interview.top_up(self._load())
            return self._interview.report()
        return self._report_of_every_game()  # It has a memory that we cannot see.

    def judge_a_bot_that_is_random_at_load(self) -> Report:
        """Its file may set a seed, and then a move that the interview found may never be drawn."""
        self._play_until_each_loss_is_seen()
        if self._is_each_loss_seen():
            return self._report_of_the_interview()
        return self._report_of_every_game()

    def _report_of_the_interview(self) -> Report:
        """The games bear the interview out, so its report stands, with a loss that was seen."""
        report, games = self._report, self._games
        is_exact = report.exact and not games.plans and not self._draws_numbers
        notes = Notes(calls=games.calls | self._interview.calls)
        return report_of(games.with_real_losses(dict(report.seats)), notes, exact=is_exact)

    def _report_of_every_game(self) -> Report:
        """The interview cannot be trusted, so judge the bot by its whole games alone."""
        interview, games = self._interview, self._games
        self._play_every_game()
        interview.failures.update(games.failures)
        # A memory explains a loss that no game shows, but only if the bot draws no numbers at all.
        is_random = self._draws_numbers or games.have_varied or bool(interview.sampled)
        if not self._is_each_loss_seen() and (is_random or not interview.is_erratic):
            raise NoVerdict("unsure", messages().loss_not_seen)
        notes = Notes(calls=games.calls, is_by_games=True)
        return report_of(games.judge(interview.seats), notes, exact=False)

    def _play_every_game(self) -> None:
        while self._games.plans:
            self._games.play_next()

    def _play_until_each_loss_is_seen(self) -> None:
        while self._games.plans and not self._is_each_loss_seen():
            self._games.play_next()

    def _is_each_loss_seen(self) -> bool:
        return all(self._games.losses[seat] for seat in self._lost_seats)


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
