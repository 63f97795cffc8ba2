"""Single calls, with nothing around them. A program gains less than these do."""

from collections.abc import Callable, Iterator
from typing import Any

import baselines
import tictactoe
from tictactoe import SQUARES, Board, Position, _core, a1, positions
from timing import Job, Measure, new_process, statement, whole_process

MID_GAME = Position("XO./.X./..O")
ROWS = MID_GAME.tolist()
CIRCLES = [[{"X": "×", "O": "○"}.get(cell, cell) for cell in row] for row in ROWS]
NAMED = dict(zip(SQUARES, MID_GAME.cells, strict=True))


def jobs() -> Iterator[Job]:
    board = Board(MID_GAME)
    wins, taken = "check_winner(board, 'X')", "make_move(board, 1, 1, 'O')"
    yield tutorial("`check_winner`, list", wins, ROWS)
    yield Job(
        "`check_winner`, list",
        "hand-tuned Python",
        statement(wins, {"check_winner": baselines.check_winner_tuned, "board": ROWS}),
        statement(wins, {"check_winner": tictactoe.check_winner, "board": ROWS}),
    )
    circles = {"board": CIRCLES, "symbol": CIRCLES[0][0]}
    yield Job(
        "`check_winner`, list of ○ and ×",
        "first tutorial",
        statement("check_winner(board, symbol)", vars(baselines) | circles),
        statement("check_winner(board, symbol)", vars(tictactoe) | circles),
    )
    yield tutorial("`check_winner`, `Board`", wins, board)
    yield Job(
        "`a1.check_winner`, dict",
        "second tutorial",
        statement(wins, {"check_winner": baselines.check_winner_by_name, "board": NAMED}),
        statement(wins, {"check_winner": a1.check_winner, "board": NAMED}),
    )
    yield tutorial("`is_full`, list", "is_full(board)", ROWS)
    yield tutorial("`make_move`, list, taken square", taken, ROWS)
    yield tutorial("`make_move`, `Board`, taken square", taken, board)
    yield tutorial("`board[r][c]`, `Board`", "board[1][1]", board)
    perfect = "choose_move(board, 'X')"
    baselines.choose_move_memoised(ROWS, "X")  # Warms its cache.
    yield Job(
        "`choose_move`, list, perfect",
        "memoised Python minimax, warm cache",
        statement(perfect, {"choose_move": baselines.choose_move_memoised, "board": ROWS}),
        statement(perfect, {"choose_move": tictactoe.choose_move, "board": ROWS}),
    )
    yield from questions_about_a_board()
    yield Job(
        "An empty PyO3 function",
        "an empty Python function",
        statement("f()", {"f": lambda: None}),
        statement("f()", {"f": _core.do_nothing}),
    )
    yield Job(
        "Import and first board",
        "`import pyspiel`",
        new_process("import pyspiel"),
        new_process("import tictactoe; tictactoe.Board()"),
    )
    yield Job(
        "`python -m tictactoe`, a whole game",
        "`python -c 0`",
        whole_process("-c", "0"),
        whole_process("-m", "tictactoe", typed="\n".join("0010011102")),
    )


def questions_about_a_board() -> Iterator[Job]:
    """The mean over every position, since a peer's time depends on where the line is."""
    every = positions()
    lists: list[Any] = [position.tolist() for position in every]
    boards = [Board(position) for position in every]
    dicts = [dict(zip(SQUARES, position.cells, strict=True)) for position in every]
    last_movers = ["O" if position.turn == "X" else "X" for position in every]
    turns = [position.turn for position in every]

    def on_each(function: Callable[..., object], boards: list[Any], symbols: list[Any]) -> Measure:
        names = {"function": function, "cases": list(zip(boards, symbols, strict=True))}
        measure = statement("for board, symbol in cases: function(board, symbol)", names, times=10)
        measure()  # Warms any cache.
        return lambda: measure() / len(boards)

    peer = "hand-tuned Python"
    theirs = on_each(baselines.winning_line_tuned, lists, last_movers)
    for kind, ours in ("list", lists), ("`Board`", boards):
        measure = on_each(tictactoe.winning_line, ours, last_movers)
        yield Job(f"`winning_line`, {kind}", f"{peer}, on lists", theirs, measure)
    theirs = on_each(baselines.winning_line_by_name, dicts, last_movers)
    yield Job("`a1.winning_line`, dict", peer, theirs, on_each(a1.winning_line, dicts, last_movers))

    peer = "memoised Python minimax, warm cache"
    theirs = on_each(baselines.analyze_memoised, lists, turns)
    for kind, ours in ("list", lists), ("`Board`", boards):
        yield Job(f"`analyze`, {kind}", peer, theirs, on_each(tictactoe.analyze, ours, turns))
    theirs = on_each(baselines.analyze_by_name, dicts, turns)
    yield Job("`a1.analyze`, dict", peer, theirs, on_each(a1.analyze, dicts, turns))


def tutorial(name: str, code: str, board: object) -> Job:
    """`code` with the first tutorial's functions on lists, and with ours on `board`."""
    theirs = statement(code, vars(baselines) | {"board": ROWS})
    return Job(name, "first tutorial", theirs, statement(code, vars(tictactoe) | {"board": board}))
