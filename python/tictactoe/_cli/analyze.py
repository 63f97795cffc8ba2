"""`tictactoe analyze`: what each move in a position leads to."""

import argparse
import json
from typing import Any

from .._core import SQUARES, Position
from .._game.wording import labelled_board, outcome, padded, result, width
from .._messages import Messages
from .console import Console
from .errors import CommandError
from .lines import MAX_LINE


def run(options: argparse.Namespace, console: Console) -> int:
    """Print the analysis of board text, or of standard input for "-"."""
    text = options.position
    try:
        position = Position(_read_all(console) if text == "-" else text)
    except ValueError as error:
        raise CommandError(str(error)) from None
    console.say(
        json.dumps(_to_dict(position)) if options.json else _to_text(position, console.messages)
    )
    return 0


def _read_all(console: Console) -> str:
    text = ""
    for line in console.lines:
        if len(text) + len(line) > MAX_LINE:
            raise CommandError(f"the board text is longer than {MAX_LINE:,} characters")
        text += line + "\n"
    return text


def _to_dict(position: Position) -> dict[str, Any]:
    return {
        "position": position.text,
        "turn": position.turn,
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


def _to_text(position: Position, messages: Messages) -> str:
    to_move = messages.to_move.format(mark=position.turn)
    lines = [
        labelled_board(position),
        "",
        result(position, messages) if position.is_over else to_move,
    ]
    reasons = {
        "win": messages.reason_win,
        "block": messages.reason_block,
        "fork": messages.reason_fork,
        None: "",
    }
    columns = width(messages.loses_in.format(plies=9))
    for option in position.analyze():
        leads_to = padded(outcome(option, messages), columns)
        lines.append(f"  {SQUARES[option.move]}  {leads_to}  {reasons[option.reason]}".rstrip())
    return "\n".join(lines)
