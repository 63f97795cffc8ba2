"""The audit of a bot that can be loaded again, and so can be tested for a memory.

The audit does not ask in the order of a game. If the bot's answers depend on earlier calls, that
can hide a real loss or show one that cannot happen. Such a bot is judged by whole games instead.
"""

import math
import time
from dataclasses import replace

from ..._core import Position
from .games import Moves, Reloadable, WholeGames
from .interview import Interview
from .report import Report
from .transcript import FAULT, Answer, Transcript

# A loss that rests on unchosen draws is replayed only if it is likely enough to happen again.
_LEAST_CHANCE_TO_REPLAY = 0.25
_MOST_REPLAYS = 20
# How much a bot that changes its variables is played, to see whether its moves depend on them.
_FEWEST_TRIAL_GAMES = 9  # One for each first move of the opponent.
_SECONDS_FOR_TRIAL_GAMES = 1


def audit_seat(bot: Reloadable, seat: str, samples: int | None) -> Report | None:
    """Return the report for one seat, or None if a loss can be neither shown nor ruled out."""
    interview, games = Interview(bot, seat, samples), WholeGames(bot, seat)
    transcript = interview.transcript
    bot.reload()
    interview.ask_once()
    has_memory = bot.has_changed_a_variable() or transcript.remembers_draws
    # If the file draws as it loads, a fresh load is another bot. Their answers must not be mixed.
    if not bot.drew_while_loading:
        bot.reload()
    interview.ask_again()
    if interview.is_erratic:
        interview.ask_once()  # The new answers lead to new positions.
    else:
        interview.top_up()
    report = interview.report()
    loss = report.seats[seat].losing_line

    if bot.drew_while_loading:
        report = replace(report, exact=False)
    if not interview.is_erratic:
        if bot.drew_while_loading and not has_memory:
            return report
        is_real = loss is None or _replays(bot, seat, loss, transcript)
        if is_real and (not has_memory or _agree(games, transcript)):
            return report

    for _ in games:
        draw_was_seen = bot.drew_while_loading or games.transcript.drew
        if games.vary and not (has_memory and draw_was_seen):  # It is simply random.
            interview.assume_erratic()
            interview.top_up()
            return interview.report()
    by_games = games.report()
    is_a_sample = games.vary or games.transcript.drew
    if is_a_sample and loss is not None and by_games.unbeatable:
        return None
    return by_games


def _replays(bot: Reloadable, seat: str, loss: Moves, transcript: Transcript) -> bool:
    """Return whether a fresh load loses the same game, or is too random to be expected to."""
    answers = _answers_in(loss, seat, transcript)
    sampled = [position for position in answers if position in transcript.drew]
    counts = transcript.answers
    chance = math.prod(counts[p][answers[p]] / sum(counts[p].values()) for p in sampled)
    if chance < _LEAST_CHANCE_TO_REPLAY:
        return True

    def repeats(position: Position) -> bool:
        way = transcript.followed.get(position, {}).get(answers[position])
        return bot.repeat(position, way).only_answer() == answers[position]

    for _ in range(_MOST_REPLAYS if sampled else 1):
        bot.reload()
        if all(map(repeats, answers)):
            return True
    return False


def _answers_in(line: Moves, seat: str, transcript: Transcript) -> dict[Position, Answer]:
    """Return the bot's answers along a lost game, in their order."""
    position, answers = Position(), {}
    for move in line:
        if position.turn == seat:
            answers[position] = next(a for a in transcript.answers[position] if move in dict(a))
        position = position.play(move)
    if not position.is_over:
        answers[position] = FAULT
    return answers


def _agree(games: WholeGames, transcript: Transcript) -> bool:
    """Play some whole games, and return whether the bot did only what it was known to do."""
    end = time.monotonic() + _SECONDS_FOR_TRIAL_GAMES
    for game in games:
        for position, answer in game.answers.items():
            is_known_to_draw = position in transcript.drew or position in transcript.followed
            is_a_new_draw = position in games.transcript.drew and not is_known_to_draw
            if is_a_new_draw or answer not in transcript.answers.get(position, ()):
                return False
        if len(games.played) >= _FEWEST_TRIAL_GAMES and time.monotonic() > end:
            break
    return True
