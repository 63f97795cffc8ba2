"""Single calls, with nothing around them. A program gains less than these do."""

from collections.abc import Iterator

import baselines
import tictactoe
from tictactoe import SQUARES, Board, Position, _core, a1
from timing import Job, new_process, statement, whole_process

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


def tutorial(name: str, code: str, board: object) -> Job:
    """`code` with the first tutorial's functions on lists, and with ours on `board`."""
    theirs = statement(code, vars(baselines) | {"board": ROWS})
    return Job(name, "first tutorial", theirs, statement(code, vars(tictactoe) | {"board": board}))
