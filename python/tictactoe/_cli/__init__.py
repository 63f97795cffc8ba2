"""The command line: runs a command, and turns whatever stops it into an exit status."""

import argparse

from .. import _classic, a1
from .._messages import FirstTutorial, Japanese
from . import arguments
from .console import Console
from .errors import BAD_INPUT, INTERRUPTED, OUTPUT_CLOSED, CommandError


def main() -> int:
    """Run the command in `sys.argv` and return its exit status."""
    console = Console()
    try:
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
    except BrokenPipeError:
        console.discard_output()
        return OUTPUT_CLOSED
    except OSError as error:
        console.discard_output()
        console.complain(str(error))
        return BAD_INPUT


def _run(options: argparse.Namespace, console: Console) -> int:
    # Each command is imported when it is needed, to keep the others quick to start.
    if options.command == "play":
        from . import play

        return play.run(
            console,
            x=options.x,
            o=options.o,
            takes_board=options.takes_board,
            seed=options.seed,
            language=options.lang,
            plain=options.plain,
        )
    if options.command == "analyze":
        from . import analyze

        return analyze.run(console, options.position, as_json=options.json)
    if options.command == "audit":
        from . import audit

        return audit.run(
            console,
            options.bot,
            takes_board=options.takes_board,
            seats=options.seats,
            samples=options.samples,
            as_json=options.json,
        )
    if options.style == "a1":
        a1._play(console.choose_messages(options.lang, default=Japanese), console.ask)
    else:
        _classic.play(console.choose_messages(options.lang, default=FirstTutorial), console.ask)
    return 0
