"""Says why no move left a mark on a board: a crash, a question, or a cause that is not known."""

import difflib
import functools
import re

from ...._text.checklist import words
from ..findings import CannotTell, Finding, Wrong, finding_for
from ..running.crash import Crash
from ..running.run import Moment
from .grid import drawn_lines, find_mark
from .opening import Opening
from .questions import Question
from .spellings import Spelling, all_spellings

# A program raises these when what was typed is not in the form that it expects.
_ERRORS_OF_FORM = (ValueError, LookupError)
_USUAL_MARK = re.compile(r"(?<!\w)[XOxo](?!\w)|[○◯〇×✕❌⭕]")


class BadStart(Exception):
    """No interface was found. `finding` says why, and belongs to the check called `check`."""

    def __init__(self, check: str, finding: Finding, opening: Opening) -> None:
        self.check = check
        self.finding = finding
        self.opening = opening


def why_no_move_works(tried: list[Opening], dead_ends: list[Opening]) -> BadStart:
    """Return the clearest reason. Moves were `tried` in some openings; the others had ended."""
    at_a_move = [opening for opening in tried if _seems_to_be_at_a_move(opening)]
    for opening in at_a_move:
        for spelling in all_spellings():
            if bad_start := _every_move_stops_it(opening, spelling):
                return bad_start
            if moment := _first_move_that_ends_the_game(opening, spelling):
                return BadStart("turns", Wrong(words().ends_after_one_move, moment), opening)
    if at_a_move:
        opening = at_a_move[0]
        if crash_at_any_move := _crash_whatever_the_spelling(opening):
            return BadStart("start", crash_at_any_move, opening)
        return BadStart("turns", _no_move_leaves_a_mark(opening), opening)
    for opening in dead_ends:
        crash = opening.after().reply.crash
        if crash and not issubclass(crash.kind, _ERRORS_OF_FORM):
            return BadStart("start", finding_for(crash, opening.after()), opening)
    furthest = max(tried or dead_ends, key=lambda opening: len(opening.answers))
    doubt = CannotTell(words().stopped_by_a_question, furthest.after())
    return BadStart("start", doubt, furthest)


def _seems_to_be_at_a_move(opening: Opening) -> bool:
    question = opening.question()
    if question.is_an_opening_question():
        return False
    return question.asks_for_a_move() or question.follows_a_grid


def _every_move_stops_it(opening: Opening, spelling: Spelling) -> BadStart | None:
    """Return the fault if all nine moves crash or end the program, and their form is not why."""
    moves = spelling.moves()
    first = opening.after(moves[0])
    if first.reply.then == "asks":
        return None
    if any(_how_it_ends(opening.after(move)) != _how_it_ends(first) for move in moves):
        return None
    # If it treats a move that is off the board in another way, it has understood these nine.
    far_off = opening.after(spelling.far_misses(moves[0])[-1])
    is_understood = _how_it_ends(far_off) != _how_it_ends(first)

    crash = first.reply.crash
    if crash is None:
        if first.reply.then == "exits" and far_off.reply.then == "asks":
            return BadStart("turns", Wrong(words().ends_after_one_move, first), opening)
        return None
    if _has_a_plain_cause(crash):
        return BadStart("start", finding_for(crash, first), opening)
    if crash.kind is ValueError:  # As from `int("A1")`: it may want another spelling.
        return None
    if issubclass(crash.kind, LookupError) and not is_understood:
        return None
    return BadStart("start", Wrong(words().every_move_crashes, first), opening)


def _first_move_that_ends_the_game(opening: Opening, spelling: Spelling) -> Moment | None:
    """If some do, the ending moves the board in their replies, and no board was found for that."""
    moments = [opening.after(move) for move in spelling.moves()[::2]]
    endings = [moment for moment in moments if _has_ended(moment)]
    _, places = find_mark([moment.reply.text for moment in endings])
    each_shows_a_mark = 2 <= len(places) == len(endings) < len(moments)
    return endings[0] if each_shows_a_mark else None


def _has_ended(moment: Moment) -> bool:
    reply = moment.reply
    offers_another = Question.at_the_end_of(reply.text).offers_another_game()
    return reply.then == "exits" or (reply.then == "asks" and offers_another)


def _has_a_plain_cause(crash: Crash) -> bool:
    """Return whether there is more to say about it than that the program crashes."""
    excused = crash.may_be_due_to_the_surroundings or crash.may_be_due_to_a_skip
    return excused or crash.hides_this_package


def _crash_whatever_the_spelling(opening: Opening) -> Finding | None:
    """Even an error of form is a fault, if the program shows a board and no form avoids it."""
    moments = []
    for spelling in all_spellings():
        move = spelling.moves()[0]
        moments.append(opening.after(move, move))  # It may take two lines for a move.
    crashes = [moment.reply.crash for moment in moments if moment.reply.crash]
    if len(crashes) < len(moments):
        return None
    for crash, moment in zip(crashes, moments, strict=True):
        if _has_a_plain_cause(crash):
            return finding_for(crash, moment)
    # A ValueError most likely comes from a wrong spelling, so any other error says more.
    telling = [index for index, crash in enumerate(crashes) if crash.kind is not ValueError]
    moment = moments[telling[0] if telling else 0]
    if opening.question().follows_a_grid:
        return Wrong(words().every_move_crashes, moment)
    return CannotTell(words().crashes_at_each_attempt, moment)


def _how_it_ends(moment: Moment) -> object:
    crash = moment.reply.crash
    return (crash.kind, crash.line_number) if crash else moment.reply.then


def _no_move_leaves_a_mark(opening: Opening) -> CannotTell:
    """Show the most telling move, under a sentence that is true of its reply."""
    first_screen = opening.after().reply.text
    # By their spellings: moves that were treated in another way than one off the board, and others.
    understood: dict[Spelling, Moment] = {}
    refused: dict[Spelling, Moment] = {}
    for spelling in all_spellings():
        move = spelling.moves()[0]
        moment, far_off = opening.after(move), opening.after(spelling.far_misses(move)[-1])
        is_alike = _how_it_ends(moment) == _how_it_ends(far_off)
        is_alike = is_alike and (
            moment.reply.then != "asks" or moment.reply.text == far_off.reply.text
        )
        (refused if is_alike else understood)[spelling] = moment

    def likeness_to_the_first_screen(moment: Moment) -> float:
        return _likeness(first_screen[-500:], moment.reply.text[-500:])

    taken = [spelling for spelling, moment in understood.items() if moment.reply.then == "asks"]
    if taken and not any(moment.reply.crash for moment in understood.values()):
        spelling = max(taken, key=lambda each: likeness_to_the_first_screen(understood[each]))
        sentence = words().no_move_leaves_a_mark
        if _may_show_a_mark(opening, spelling):
            sentence = words().board_not_read
        return CannotTell(sentence, understood[spelling])
    moments = [*understood.values(), *refused.values()]
    if crash := next((moment for moment in moments if moment.reply.crash), None):
        return CannotTell(words().crashes_with_no_mark, crash)
    if understood or any(moment.reply.then != "asks" for moment in moments):
        return CannotTell(words().lost_track, moments[0])
    moment = max(moments, key=likeness_to_the_first_screen)
    if _may_show_a_mark(opening, next(each for each in refused if refused[each] is moment)):
        return CannotTell(words().board_not_read, moment)
    return CannotTell(words().every_move_is_refused, moment)


def _may_show_a_mark(opening: Opening, spelling: Spelling) -> bool:
    """It does not if two moves get the same reply, and that has no new mark outside a sentence."""
    replies = {opening.after(move).reply.text for move in spelling.moves()[:2]}
    drawn = set(drawn_lines(min(replies))) - set(drawn_lines(opening.after().reply.text))
    return len(replies) > 1 or any(map(_USUAL_MARK.search, drawn))


@functools.lru_cache  # Many replies are alike.
def _likeness(one: str, other: str) -> float:
    return difflib.SequenceMatcher(None, one, other).ratio()
