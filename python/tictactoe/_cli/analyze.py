"""`tictactoe analyze`: what each move in a position leads to."""

import argparse
import json
from typing import Any

from .._console import MAX_LINE, Console
from .._core import Board, Position
from .._exits import CommandError, refusing_bad_values
from .._game.commentary import labelled_board, outcome, result
from .._text.display import padded, width
from .._text.english import Messages
from ..a1 import analyze


def run(options: argparse.Namespace, console: Console) -> int:
    """Print the analysis of board text, or of standard input for "-"."""
    with refusing_bad_values():
        board = Board(_read_all(console) if options.position == "-" else options.position)
    x_count, o_count = map(str(board).count, "XO")
    first = options.first or ("O" if o_count == x_count + 1 else "X")
    second = "X" if first == "O" else "O"
    _require_a_game(board, first, second)
    turn = first if x_count == o_count else second
    winner = next((mark for mark in "XO" if board.check_winner(mark)), None)
    if options.json:
        console.say(json.dumps(_to_dict(board, turn, winner)))
    else:
        console.say(_to_text(board, turn, winner, console.messages))
    return 0


def _require_a_game(board: Board, first: str, second: str) -> None:
    """Refuse a board that no game reaches if `first` begins it."""
    # A Position is a game that X began, so the marks may change places on the way in and out.
    swap = str.maketrans("XO", first + second)
    try:
        Position(str(board).translate(swap))
    except ValueError as error:
        cause, _, _advice_for_python = str(error).partition("; if O began")
        raise CommandError(cause.translate(swap)) from None


def _read_all(console: Console) -> str:
    text = ""
    for line in iter(console.read_line, None):
        if len(text) + len(line) > MAX_LINE:
            raise CommandError(f"the board text is longer than {MAX_LINE:,} characters")
        text += line + "\n"
    return text


def _to_dict(board: Board, turn: str, winner: str | None) -> dict[str, Any]:
    moves = [
        {
            "move": option.move,
            "square": name,
            "value": option.value,
            "plies": option.plies,
            "reason": option.reason,
        }
        for name, option in analyze(board, turn).items()
    ]
    best = moves[0] if moves else {"value": -1 if winner else 0, "plies": 0}
    return {
        "position": str(board).replace(" ", "").replace("\n", "/"),
        "turn": turn,
        "value": best["value"],
        "plies": best["plies"],
        "moves": moves,
    }


def _to_text(board: Board, turn: str, winner: str | None, messages: Messages) -> str:
    moves = analyze(board, turn)
    heading = messages.to_move.format(mark=turn) if moves else result(winner, messages)
    lines = [labelled_board(board), "", heading]
    columns = width(messages.outcomes[-1].format(plies=9))
    for name, option in moves.items():
        leads_to = padded(outcome(option, messages), columns)
        reason = messages.reasons.get(option.reason or "", "")
        lines.append(f"  {name}  {leads_to}  {reason}".rstrip())
    return "\n".join(lines)
