"""Runs a command that starts no child in this process, which saves most of a test's time."""

import contextlib
import io
import sys
from types import SimpleNamespace
from unittest import mock

from tictactoe._cli import main


def run_here(*words, typed=""):
    """Like `support.run`."""
    with (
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
