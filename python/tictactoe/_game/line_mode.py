"""One game as plain lines, for screen readers and scripts."""

from typing import Protocol

from .._core import SQUARES, Position
from .._text.english import Messages
from .._text.entry import read_keys
from . import commentary, notebook
from .match import Match

_HINT = ("HINT", "H", "ヒント")
_UNDO = ("UNDO", "U", "待った")
_QUIT = ("QUIT", "Q", "終了")


class Person(Protocol):
    """The person who watches the game and types the moves."""

    messages: Messages

    @property
    def is_terminal(self) -> bool: ...
    def say(self, text: str) -> None: ...
    def ask(self, prompt: str) -> str: ...


def play(match: Match, person: Person) -> None:
    """Play until the game ends or the person quits."""
    messages = person.messages
    if match.has_person:
        person.say(_help(person))
    while not match.position.is_over:
        if match.bot_to_move:
            match.play(match.ask_bot())
            person.say(commentary.last_move(match, messages))
        elif not _take_turn(match, person):
            return
    _show(match.position, person)
    if lesson := commentary.lesson(match, messages):
        person.say(lesson)
    person.say(commentary.result(match.position.winner, messages))


def _take_turn(match: Match, person: Person) -> bool:
    """Read lines until one changes the position. Return False for `quit`."""
    position = match.position
    _show(position, person)
    while match.position == position:
        person.say(person.messages.turn.format(mark=position.turn))
        entry = read_keys(person.ask("> " if person.is_terminal else ""))
        if entry in _QUIT:
            return False
        person.say(_obey(entry, match, person))
    return True


def _obey(entry: str, match: Match, person: Person) -> str:
    """Act on one entry, and return the reply."""
    messages = person.messages
    if entry in SQUARES:
        refusal = commentary.try_move(match, SQUARES.index(entry), messages)
        return refusal or commentary.last_move(match, messages)
    if entry in _UNDO:
        return commentary.try_undo(match, messages)
    if entry in _HINT:
        options = match.position.analyze()
        lines = [
            f"{SQUARES[option.move]} {commentary.outcome(option, messages)}" for option in options
        ]
        return "\n".join([*lines, commentary.advice(match.position, messages)])
    return f"{messages.not_a_square}\n{_help(person)}"


def _show(position: Position, person: Person) -> None:
    if not notebook.draw(position):
        person.say(commentary.labelled_board(position))


def _help(person: Person) -> str:
    # Scripts read the piped output, so it keeps the long words that they have always seen.
    return person.messages.terminal_help if person.is_terminal else person.messages.line_help
