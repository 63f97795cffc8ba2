"""The command line: runs a command, and turns whatever stops it into an exit status."""

import argparse
import errno
import importlib
from contextlib import redirect_stderr, redirect_stdout

from .. import _a1, _classic
from .._console import Console, discard
from .._exits import BAD_INPUT, INTERRUPTED, OUTPUT_CLOSED, CommandError
from .._text.japanese import FirstTutorial, Japanese
from .._text.language import LANGUAGES, messages_for, speaking
from . import arguments


def main() -> int:
    """Run the command in `sys.argv` and return its exit status."""
    console = Console()
    try:
        # Where a stream is closed, `print` and argparse get the console's replacement for it.
        with redirect_stdout(console.output), redirect_stderr(console.errors):
            try:
                return _run(arguments.parse(), console)
            finally:
                console.output.flush()  # Here, a failure can still be reported properly.
    except CommandError as error:
        console.complain(str(error))
        return error.status
    except KeyboardInterrupt:
        console.leave_prompt()
        return INTERRUPTED
    except OSError as error:
        discard(console.output)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as EINVAL.
            return OUTPUT_CLOSED
        console.complain(str(error))
        return BAD_INPUT


def _run(options: argparse.Namespace, console: Console) -> int:
    if options.command:
        console.choose_messages(messages_for(options.lang))
        # Each command is imported when it is needed, to keep the others quick to start.
        package = (
            __name__ if options.command in ("play", "analyze") else "tictactoe._teach.commands"
        )
        command = importlib.import_module(f"{package}.{options.command}")
        with speaking(console.messages):
            status: int = command.run(options, console)
        return status
    game, usual = (_a1, Japanese) if options.style == "a1" else (_classic, FirstTutorial)
    game.play(console.choose_messages(LANGUAGES.get(options.lang, usual)), console.ask)
    return 0
