"""The commands and their options."""

import argparse
import contextlib
import re
import sys

from .._core import __version__
from .._text.language import LANGUAGES

_BOT = "easy, medium, perfect, path/file.py:function or module:function"
# Board text can begin with dashes too, as in `--x/-o-/---`. There the first letter is a cell
# (x, o, or b for blank), and no option of `analyze` begins with one of those.
_OPTION = re.compile(r"--?(?![xob])[a-z]")
_EXAMPLES = """\
examples:
  tictactoe                          two people, as in the first tutorial
  tictactoe play easy                you against the computer
  tictactoe check game.py            does your own game follow the rules?
  tictactoe audit game.py:minimax    can your own bot be beaten?"""


def parse() -> argparse.Namespace:
    """Read `sys.argv`. Bad arguments end the program with a message and status 2."""
    parser = _build_parser()
    if sys.argv[1:2] in (["easy"], ["medium"], ["perfect"]):
        parser.error(f"to play against that level, run: tictactoe play {sys.argv[1]}")
    options = parser.parse_args(_protect_board_text(_join_cells(sys.argv[1:])))
    if options.command and options.style:
        parser.error(f"--style is for the tutorials' games, not for {options.command}")
    if options.command == "play":
        _choose_sides(options, parser)
    return options


def _choose_sides(options: argparse.Namespace, parser: argparse.ArgumentParser) -> None:
    """Set `x` and `o`, for which WHO and --second are a short form."""
    has_short_form = options.who is not None or options.second
    if has_short_form and (options.x, options.o) != (None, None):
        parser.error("use either `play easy [--second]` or `play --x WHO --o WHO`, not both")
    opponent = "perfect" if options.who is None else options.who
    x, o = (opponent, "human") if options.second else ("human", opponent)
    options.x = x if options.x is None else options.x
    options.o = o if options.o is None else options.o


def _build_parser() -> argparse.ArgumentParser:
    # No abbreviations: one that works today could become ambiguous when an option is added.
    parser = argparse.ArgumentParser(
        prog="tictactoe",
        description="Tic-tac-toe. With no command, a tutorial's game for two people.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tictactoe {__version__}")
    parser.add_argument(
        "--style",
        choices=["rowcol", "a1"],
        help="enter a move as a row and a column (the default), or as a name such as B2",
    )
    parser.add_argument("--lang", choices=LANGUAGES, help="the language of a game's messages")
    commands = parser.add_subparsers(dest="command", title="commands")

    def add_command(name: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        # With a default, this would overwrite a --lang given before the command.
        command.add_argument(
            "--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help="default: the locale's"
        )
        return command

    play = add_command("play", "play against the computer, or watch two bots")
    play.add_argument(
        "who", nargs="?", metavar="WHO", help=f"your opponent: human, {_BOT} (default: perfect)"
    )
    play.add_argument("--second", action="store_true", help="let your opponent begin")
    play.add_argument("--x", metavar="WHO", help="who moves first (default: human)")
    play.add_argument("--o", metavar="WHO", help="who moves second (default: perfect)")
    play.add_argument(
        "--seed", type=int, metavar="N", help="make the built-in bots repeat their games"
    )
    play.add_argument(
        "--plain", action="store_true", help="plain lines, for screen readers and scripts"
    )
    play.add_argument("--ascii", action="store_true", help="draw the screen in ASCII")
    _add_convention(play)

    analyze = add_command("analyze", "show what each move in a position leads to")
    analyze.add_argument(
        "position",
        nargs="?",
        default=".........",
        metavar="POSITION",
        help="board text such as X../.O./..., or - for standard input (default: the start)",
    )
    analyze.add_argument(
        "--first", choices=["X", "O"], help="who began (default: X, unless O has one mark more)"
    )
    analyze.add_argument("--json", action="store_true", help="print JSON")

    check = add_command("check", "play your own game, and find out what is wrong with it")
    check.add_argument(
        "files",
        nargs="+",
        metavar="[{rowcol,a1,cs50}] FILE",
        help='a file, or a pattern: "class/*/game.py". With a course before them, the functions of '
        "the first tutorial, of the second, or of Harvard's CS50 AI are checked too",
    )
    check.add_argument(
        "--keys", metavar="A,B,...", help="the answers to its questions before the first move"
    )
    _add_timeout(check, 300)
    _add_formats(check)

    audit = add_command("audit", "prove a bot unbeatable, or show how to beat it")
    audit.add_argument("bot", metavar="BOT", help=f"{_BOT}; it runs with no sandbox")
    _add_audit_options(audit, timeout=None)
    audit.add_argument("--json", action="store_true", help="print JSON")

    grade = add_command("grade", "audit many bots, and print a row for each")
    grade.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help='as for audit, or a pattern: "class/*/game.py:minimax"',
    )
    _add_audit_options(grade, timeout=300)
    _add_formats(grade)
    return parser


def _add_formats(command: argparse.ArgumentParser) -> None:
    formats = command.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")


def _add_audit_options(command: argparse.ArgumentParser, timeout: int | None) -> None:
    command.add_argument(
        "--seats", choices=["X", "O", "XO"], default="XO", help="the sides to audit (default: both)"
    )
    command.add_argument(
        "--samples",
        type=_positive,
        metavar="N",
        help="how often to ask about each position (default: as often as it takes)",
    )
    _add_timeout(command, timeout)
    _add_convention(command)


def _add_timeout(command: argparse.ArgumentParser, timeout: int | None) -> None:
    command.add_argument(
        "--timeout",
        type=_seconds,
        default=timeout,
        metavar="SECONDS",
        help=f"give up on a file after this long (default: {timeout or 'no limit'})",
    )


def _add_convention(command: argparse.ArgumentParser) -> None:
    flags = command.add_argument_group(
        "a function with a board of its own", "A trial fills in --layout and --cells."
    )
    flags.add_argument(
        "--layout",
        metavar="NAME",
        help="the board's shape: rows, array, list9, list10, dict9 or a1",
    )
    flags.add_argument(
        "--cells",
        metavar="EMPTY,FIRST,SECOND",
        help="an empty square and the two marks, such as None,X,O or 0,1,-1 or 1..9,X,O",
    )
    flags.add_argument("--plays", metavar="{X,O}", help="the side that it always takes itself for")
    flags.add_argument(
        "--global", dest="variable", metavar="NAME", help="the variable that holds its board"
    )
    flags.add_argument(
        "--takes-board", action="store_true", help="it takes (board, mark), on three lists"
    )


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"expected a number of seconds above 0, not {text!r}")


def _join_cells(words: list[str]) -> list[str]:
    """Make one word of `--cells -,X,O`, or argparse takes the value for an option."""
    if "--cells" not in words[:-1]:
        return words
    at = words.index("--cells")
    return [*words[:at], f"--cells={words[at + 1]}", *_join_cells(words[at + 2 :])]


def _protect_board_text(words: list[str]) -> list[str]:
    """Put a word such as `---/-X-/---` behind `--`, or argparse takes it for an option."""
    if "analyze" not in words or "--" in words:
        return words
    boards = [word for word in words if word.startswith("-") and not _OPTION.match(word)]
    return [word for word in words if word not in boards] + (["--", *boards] if boards else [])
