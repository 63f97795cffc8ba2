"""Runs a command, and the bot that it would give to a child process, in this process.

That saves most of a test's time. It suits a bot that neither hangs nor ends its process.
"""

import contextlib
import io
import sys
from types import SimpleNamespace
from unittest import mock

from tictactoe._cli import main
from tictactoe._teach.host.session import Session
from tictactoe._teach.loading.abandon import refusing_input


class LocalChild:
    def __init__(self, make):
        self._worker = make(lambda subject: None)
        self.process = SimpleNamespace(close=self._worker.cleanup.close, dismiss=lambda: None)

    def call(self, method, *arguments):
        with refusing_input(), contextlib.redirect_stdout(io.StringIO()):
            return method(self._worker, *arguments)


def start(session, make, muted=False):
    child = LocalChild(make)
    session.processes.append(child.process)
    return child


def run_here(*words, typed=""):
    """Like `support.run`. What a bot prints is dropped."""
    with (
        mock.patch.object(Session, "start", start),
        mock.patch.object(sys, "argv", ["tictactoe", *words]),
        mock.patch.object(sys, "stdin", io.StringIO(typed)),
        mock.patch.dict("os.environ", LC_ALL="C"),
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()) as err,
    ):
        try:
            status = main()
        except SystemExit as stop:  # From argparse.
            status = stop.code
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())
