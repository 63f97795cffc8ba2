"""What the commands that run a user's bot share."""

import argparse
import contextlib
import re
import shlex
import sys
import time
from collections.abc import Callable, Iterator

from .._audit.story import call_in_words
from .._calling.flags import Flags
from .._calling.guess import Guess
from .._calling.target import LoadError, Target
from .._host.process import BotProcess
from .._host.session import Session, StoppedError
from .._loader.failures import printable
from .._text.messages import Messages
from .console import Console
from .errors import FAILED, INTERRUPTED, CommandError
from .hosted import HostedBot, UnsureError
from .remote import BotFaultError

_SLOW_LOAD = 5  # In seconds.


def read_flags(options: argparse.Namespace) -> Flags:
    try:
        return Flags.read(options)
    except ValueError as error:
        raise CommandError(str(error)) from None


def host(session: Session, name: str, flags: Flags, seats: str) -> HostedBot:
    """Load the bot called `name`. A doubtful guess ends the command, and says what to run next."""
    try:
        return HostedBot(session, Target.parse(name), flags, seats)
    except UnsureError as error:
        guess, messages = error.guess, session.messages
        assert guess.sample
        text = messages.unsure.format(
            bot=printable(name),
            convention=guess.flags.in_words(messages),
            call=call_in_words(guess.sample, messages),
            command=_this_command_with(guess, name),
        )
        raise CommandError(text) from None


def guess_in_words(guess: Guess, name: str, messages: Messages) -> str:
    convention, command = guess.flags.in_words(messages), _this_command_with(guess, name)
    return messages.guessed.format(convention=convention, command=command)


def command_line(words: list[str]) -> str:
    """Return a command to paste. Double quotes are what bash, PowerShell and cmd all take."""

    def quote(word: str) -> str:
        if re.fullmatch(r"[\w./:=+-]+", word):
            return word
        return shlex.quote(word) if re.search(r'["$`!]|\\\\|\\$', word) else f'"{word}"'

    return printable(" ".join(map(quote, ["tictactoe", *words])))


def _this_command_with(guess: Guess, name: str) -> str:
    words = [word.replace(name, str(guess.target)) for word in sys.argv[1:]]
    return command_line(words + guess.flags.words())


@contextlib.contextmanager
def reporting_bot_errors(template: str = "{why}") -> Iterator[None]:
    """Turn whatever ends a bot into one line and an exit status."""
    try:
        yield
    except LoadError as error:
        raise CommandError(str(error)) from None
    except BotFaultError as error:
        raise CommandError(str(error), FAILED) from None
    except StoppedError as error:
        status = INTERRUPTED if error.cause == "interrupted" else FAILED
        raise CommandError(template.format(why=error), status) from None


def slow_load_remark(source: str, console: Console) -> Callable[[BotProcess], None]:
    """Return a `while_waiting`. A game that reads no input looks just like a slow import."""
    has_spoken = False

    def remark(process: BotProcess) -> None:
        nonlocal has_spoken
        method, sent = process.latest_request
        if method == "load" and time.monotonic() > sent + _SLOW_LOAD and not has_spoken:
            has_spoken = True
            console.complain(console.messages.still_loading.format(source=printable(source)))

    return remark
