"""`tictactoe analyze`: what each move in a position leads to."""

import json
from typing import Any

from .._core import SQUARES, Position
from .._messages import English
from .console import Console
from .errors import CommandError
from .lines import MAX_LINE
from .wording import labelled_board, outcome, result


def run(console: Console, text: str, *, as_json: bool) -> int:
    """Print the analysis of board text, or of standard input if `text` is "-"."""
    try:
        position = Position(_read_all(console) if text == "-" else text)
    except ValueError as error:
        raise CommandError(str(error)) from None
    console.say(json.dumps(_to_dict(position)) if as_json else _to_text(position))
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


def _to_text(position: Position) -> str:
    heading = result(position, English) if position.is_over else f"{position.turn} to move:"
    moves = (
        f"  {SQUARES[option.move]}  {outcome(option, English):10}  {option.reason or ''}".rstrip()
        for option in position.analyze()
    )
    return "\n".join([labelled_board(position), "", heading, *moves])
