"""What is measured, on both sides."""

import random
from collections.abc import Iterator
from typing import Any

import jax
import numpy as np
import pgx
import pyspiel

import baselines
import tictactoe
from tictactoe import SQUARES, Board, Position, _core, a1, bots
from tictactoe.arrays import Batch
from timing import Job, call, new_process, statement

MID_GAME = Position("XO./.X./..O")
SPIEL_GAME = pyspiel.load_game("tic_tac_toe")


def single_calls() -> Iterator[Job]:
    rows, board = MID_GAME.tolist(), Board(MID_GAME)
    named = dict(zip(SQUARES, MID_GAME.cells, strict=True))

    def job(name: str, code: str, ours: object, target: float | None) -> Job:
        theirs = statement(code, {**vars(baselines), "board": rows})
        return Job(
            name,
            "first tutorial",
            theirs,
            statement(code, {**vars(tictactoe), "board": ours}),
            target,
        )

    yield job("`check_winner`, list, mid-game", "check_winner(board, 'X')", rows, 35)
    yield job("`check_winner`, `Board`", "check_winner(board, 'X')", board, 100)
    by_name = [
        statement("check(board, 'X')", {"check": check, "board": named})
        for check in (baselines.check_winner_by_name, a1.check_winner)
    ]
    yield Job("`check_winner`, dict, mid-game", "second tutorial", by_name[0], by_name[1], 2)
    yield job("`is_full`, list", "is_full(board)", rows, 8)
    yield job("`make_move`, `Board`, taken square", "make_move(board, 1, 1, 'O')", board, 1)
    yield job("`make_move`, list, taken square", "make_move(board, 1, 1, 'O')", rows, 0.75)
    yield job("`board[r][c]`, `Board`", "board[1][1]", board, None)
    empty = [statement("f()", {"f": function}) for function in (lambda: None, _core.do_nothing)]
    yield Job("An empty PyO3 function", "an empty Python function", empty[0], empty[1])


def all_games() -> Job:
    def theirs(state: Any) -> int:
        if state.is_terminal():
            return 1
        games, player = 0, state.current_player()
        for move in state.legal_actions():
            state.apply_action(move)
            games += theirs(state)
            state.undo_action(player, move)
        return games

    def ours(position: Position) -> int:
        if position.is_over:
            return 1
        games = 0
        for move in position.legal_moves:
            games += ours(position.play(move))
        return games

    assert theirs(SPIEL_GAME.new_initial_state()) == ours(Position()) == 255_168
    return Job(
        "All 255,168 games by Python recursion",
        "OpenSpiel, apply and undo",
        call(lambda: theirs(SPIEL_GAME.new_initial_state())),
        call(lambda: ours(Position())),
        target=6,
        rounds=7,
    )


def random_games(games: int = 10_000) -> Job:
    def theirs() -> int:
        choice, moves = random.Random(0).choice, 0
        for _ in range(games):
            state = SPIEL_GAME.new_initial_state()
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
                moves += 1
        return moves

    def ours() -> int:
        choice, moves = random.Random(0).choice, 0
        for _ in range(games):
            position = Position()
            while not position.is_over:
                position = position.play(choice(position.legal_moves))
                moves += 1
        return moves

    moves = ours()
    assert theirs() == moves
    name = "Random games from a Python loop, a move"
    return Job(name, "OpenSpiel", call(theirs, per=moves), call(ours, per=moves), target=3)


def first_uses() -> Iterator[Job]:
    search = "import pyspiel\nfrom open_spiel.python.algorithms.minimax import alpha_beta_search"
    yield Job(
        "First `Position().value` in a new process",
        "OpenSpiel's `alpha_beta_search` (Python)",
        new_process(
            "alpha_beta_search(game)", f"{search}\ngame = pyspiel.load_game('tic_tac_toe')"
        ),
        new_process("Position().value", "from tictactoe import Position"),
        target=15,
    )
    yield Job(
        "Import and first board",
        "`import pyspiel`",
        new_process("import pyspiel"),
        new_process("import tictactoe; tictactoe.Board()"),
        target=3,
    )


def audits() -> Iterator[Job]:
    policy = pyspiel.UniformRandomPolicy(SPIEL_GAME)
    name, ours = "`bots.audit(bots.easy)`", call(lambda: bots.audit(bots.easy))
    usual = call(lambda: pyspiel.exploitability(SPIEL_GAME, policy))
    yield Job(name, "`pyspiel.exploitability`", usual, ours, target=100, rounds=3)
    faster = call(lambda: pyspiel.TabularBestResponseMDP(SPIEL_GAME, policy).exploitability())
    yield Job(name, "`pyspiel.TabularBestResponseMDP`", faster, ours, rounds=5)


def batch_steps(size: int, target: float) -> Job:
    # pgx does not restart a game, so both sides replay random games that last all nine moves.
    games = np.array(full_length_games(1024))
    moves = np.ascontiguousarray(np.random.default_rng(0).choice(games, size).T)
    replays = max(1, 100_000 // size)

    environment = pgx.make("tic_tac_toe")
    step = jax.jit(jax.vmap(environment.step))
    start = jax.jit(jax.vmap(environment.init))(jax.random.split(jax.random.PRNGKey(0), size))
    their_moves, our_moves = [jax.numpy.asarray(row) for row in moves], list(moves)
    batch = Batch(size)

    def theirs() -> Any:
        for _ in range(replays):
            state = start
            for row in their_moves:
                state = step(state, row)
        return jax.block_until_ready(state).terminated

    def ours() -> Any:
        for row in our_moves * replays:
            state = batch.step(row)
        return state.done

    assert theirs().all()
    assert ours().all()
    steps = 9 * size * replays
    name = f"`Batch.step`, {size:,} games, a game"
    return Job(
        name, "pgx, `jit(vmap(step))`", call(theirs, per=steps), call(ours, per=steps), target
    )


def full_length_games(count: int) -> list[list[int]]:
    rng, games = random.Random(0), list[list[int]]()
    while len(games) < count:
        position, moves = Position(), []
        while not position.is_over:
            moves.append(bots.easy(position, rng))
            position = position.play(moves[-1])
        if len(moves) == 9:
            games.append(moves)
    return games


def all_jobs() -> Iterator[Job]:
    yield from single_calls()
    yield all_games()
    yield random_games()
    yield from first_uses()
    yield from audits()
    yield batch_steps(1024, target=15)
    yield batch_steps(65_536, target=3)
