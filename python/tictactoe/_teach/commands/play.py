"""A bot in a file, as a side in `tictactoe play`."""

import argparse
import contextlib
import random
from collections.abc import Callable, Iterator
from functools import partial

from ..._console import Console
from ..._core import Position
from ..._exits import BAD_INPUT, FAILED, CommandError, refusing_bad_values
from ..._game.match import Side
from ..._text.display import printable
from ..._text.english import Messages
from ..._text.language import messages, speaking
from ..calling.flags import Flags
from ..calling.target import Target
from ..grading.bot_worker import BotWorker
from ..grading.verdict import start_bot
from ..host.no_verdict import NoVerdict
from ..host.session import Session


@contextlib.contextmanager
def side_in_a_file(
    name: str, options: argparse.Namespace, console: Console, echo: Callable[[str], None]
) -> Iterator[Side]:
    """Give the bot called `name`. It runs in the command's folder: this is the user's own game."""
    with refusing_bad_values():
        target, flags = Target.parse(name), Flags.read(options)
    try:
        with Session(echo=echo, warn=console.complain) as session:
            trial = start_bot(session, target, flags)
            call = session.call(BotWorker.sample_call)
            if trial.flags != flags:
                console.note(messages().sample_call.format(call=call) + "\n")
            yield Side(printable(target.function), partial(_move, session, messages()))
    except NoVerdict as stop:
        console.note(stop.our_traceback)
        why = messages().cannot_play.format(bot=printable(name), cause=stop.reason)
        raise CommandError(why, FAILED if stop.cause == "crashed" else BAD_INPUT) from None


def _move(session: Session, language: Messages, position: Position, rng: random.Random) -> int:
    with speaking(language):  # The screen asks on a thread of its own.
        reply = session.call(BotWorker.move, position, rng)
    if isinstance(reply, str):
        template = language.bot_fault
        text = template.format(mark=position.turn, position=position.text, cause=reply)
        raise CommandError(text, FAILED)
    move, used_rng = reply
    rng.setstate(used_rng.getstate())
    return move
