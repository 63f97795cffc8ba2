"""One game as plain lines, for screen readers and scripts."""

from ..._core import SQUARES
from ..._messages import Messages
from .. import wording
from ..console import Console
from . import commentary
from .match import Match


def play(match: Match, console: Console) -> None:
    """Play until the game ends or the person quits."""
    messages = console.messages
    if match.has_person:
        console.say(messages.line_help)
    while not match.position.is_over:
        if match.bot_to_move:
            match.play(match.ask_bot())
            console.say(commentary.last_move(match, messages))
        elif not _take_turn(match, console):
            return
    console.say(wording.labelled_board(match.position))
    if lesson := commentary.lesson(match, messages):
        console.say(lesson)
    console.say(wording.result(match.position, messages))


def _take_turn(match: Match, console: Console) -> bool:
    """Read lines until one changes the position. Return False for `quit`."""
    position = match.position
    console.say(wording.labelled_board(position))
    while match.position == position:
        console.say(console.messages.turn.format(mark=position.turn))
        entry = commentary.read_keys(console.ask())
        if entry == "QUIT":
            return False
        console.say(_obey(entry, match, console.messages))
    return True


def _obey(entry: str, match: Match, messages: Messages) -> str:
    """Act on one entry, and return the reply."""
    if entry in SQUARES:
        refusal = commentary.try_move(match, SQUARES.index(entry), messages)
        return refusal or commentary.last_move(match, messages)
    if entry == "UNDO":
        return commentary.try_undo(match, messages)
    if entry == "HINT":
        options = match.position.analyze()
        lines = [
            f"{SQUARES[option.move]} {wording.outcome(option, messages)}" for option in options
        ]
        return "\n".join([*lines, commentary.advice(match.position, messages)])
    return f"{messages.not_a_square}\n{messages.line_help}"
