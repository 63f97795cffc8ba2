"""Says why no move left a mark on a board: a crash, a question, or a cause that is not known."""

import difflib
from collections.abc import Sequence

from ...._text.checklist import words
from ..findings import CannotTell, Finding, Wrong, require_no_failure
from ..running.run import Moment
from .opening import Opening
from .questions import OpeningAnswer
from .spellings import Spelling, all_spellings

# A program raises these when what was typed is not in the form that it expects.
_ERRORS_OF_FORM = (ValueError, LookupError)


class BadStart(Exception):
    """No interface was found. `finding` says why, and belongs to the check called `check`."""

    def __init__(self, check: str, finding: Finding, answers: Sequence[OpeningAnswer] = ()) -> None:
        self.check = check
        self.finding = finding
        self.answers = list(answers)


def why_no_move_works(tried: list[Opening], dead_ends: list[Opening]) -> BadStart:
    """Return the clearest reason. Moves were `tried` in some openings; the others had ended."""
    at_a_move = [opening for opening in tried if _seems_to_be_at_a_move(opening)]
    for opening in at_a_move:
        for spelling in all_spellings():
            if bad_start := _every_move_stops_it(opening, spelling):
                return bad_start
    if at_a_move:
        opening = at_a_move[0]
        if crash_at_any_move := _crash_whatever_the_spelling(opening):
            return BadStart("start", crash_at_any_move, opening.answers)
        return BadStart("turns", _no_move_leaves_a_mark(opening), opening.answers)
    for opening in dead_ends:
        crash = opening.after().reply.crash
        if crash and not issubclass(crash.kind, _ERRORS_OF_FORM):
            try:
                require_no_failure(opening.after())
            except Finding as finding:
                return BadStart("start", finding, opening.answers)
    furthest = max(tried or dead_ends, key=lambda opening: len(opening.answers))
    doubt = CannotTell(words().stopped_by_a_question, furthest.after())
    return BadStart("start", doubt, furthest.answers)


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
            return BadStart("turns", Wrong(words().ends_after_one_move, first), opening.answers)
        return None
    if crash.may_be_due_to_this_machine:
        return BadStart("start", CannotTell(words().may_lack_something, first), opening.answers)
    if crash.kind is ValueError:  # As from `int("A1")`: it may want another spelling.
        return None
    if issubclass(crash.kind, LookupError) and not is_understood:
        return None
    return BadStart("start", Wrong(words().every_move_crashes, first), opening.answers)


def _crash_whatever_the_spelling(opening: Opening) -> Finding | None:
    """Even an error of form is a fault, if the program shows a board and no form avoids it."""
    moments = []
    for spelling in all_spellings():
        move = spelling.moves()[0]
        moments.append(opening.after(move, move))  # It may take two lines for a move.
    crashes = [moment.reply.crash for moment in moments if moment.reply.crash]
    if len(crashes) < len(moments):
        return None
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
    """Show a move that the program seems to have taken, or else one that it refused."""
    # The moments are kept by their replies, since many are alike.
    taken: dict[str, Moment] = {}
    refused: dict[str, Moment] = {}
    for spelling in all_spellings():
        move = spelling.moves()[0]
        moment = opening.after(move)
        far_off = opening.after(spelling.far_misses(move)[-1])
        is_taken = moment.reply.then == "asks" and moment.reply.text != far_off.reply.text
        moments = taken if is_taken else refused
        moments.setdefault(moment.reply.text, moment)

    def likeness_to_the_first_screen(moment: Moment) -> float:
        first_screen = opening.after().reply.text
        return difflib.SequenceMatcher(None, first_screen[-500:], moment.reply.text[-500:]).ratio()

    if taken:
        moment = max(taken.values(), key=likeness_to_the_first_screen)
        return CannotTell(words().no_move_leaves_a_mark, moment)
    moment = max(refused.values(), key=likeness_to_the_first_screen)
    return CannotTell(words().every_move_is_refused, moment)
