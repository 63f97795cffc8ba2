"""`tictactoe analyze`: what each move in a position leads to."""

import argparse
import json
from typing import Any

from .._console import MAX_LINE, Console
from .._core import SQUARES, Board, Position
from .._exits import CommandError, refusing_bad_values
from .._game.commentary import labelled_board, outcome, result
from .._text.display import padded, width
from .._text.english import Messages

Swap = dict[int, int]  # For `str.translate`.


def run(options: argparse.Namespace, console: Console) -> int:
    """Print the analysis of board text, or of standard input for "-"."""
    with refusing_bad_values():
        typed = Board(_read_all(console) if options.position == "-" else options.position)
    text = str(typed)
    first = options.first or ("O" if text.count("O") == text.count("X") + 1 else "X")
    # A Position is a game that X began, so the marks change places on the way in and out.
    swap = str.maketrans("XO", "OX" if first == "O" else "XO")
    try:
        position = Position(text.translate(swap))
    except ValueError as error:
        raise CommandError(str(error).translate(swap)) from None
    if options.json:
        console.say(json.dumps(_to_dict(position, swap)))
    else:
        console.say(_to_text(position, swap, console.messages))
    return 0


def _read_all(console: Console) -> str:
    text = ""
    for line in iter(console.read_line, None):
        if len(text) + len(line) > MAX_LINE:
            raise CommandError(f"the board text is longer than {MAX_LINE:,} characters")
        text += line + "\n"
    return text


def _to_dict(position: Position, swap: Swap) -> dict[str, Any]:
    return {
        "position": position.text.translate(swap),
        "turn": position.turn.translate(swap),
        "value": position.value,
        "plies": position.plies,
        "moves": [
            {
                "move": option.move,
                "square": SQUARES[option.move],
                "value": option.value,
                "plies": option.plies,
                "reason": option.reason,
            }
            for option in position.analyze()
        ],
    }


def _to_text(position: Position, swap: Swap, messages: Messages) -> str:
    to_move = messages.to_move.format(mark=position.turn)
    heading = result(position, messages) if position.is_over else to_move
    lines = [labelled_board(position).translate(swap), "", heading.translate(swap)]
    columns = width(messages.outcomes[-1].format(plies=9))
    for option in position.analyze():
        leads_to = padded(outcome(option, messages), columns)
        reason = messages.reasons.get(option.reason or "", "")
        lines.append(f"  {SQUARES[option.move]}  {leads_to}  {reason}".rstrip())
    return "\n".join(lines)
