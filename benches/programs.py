"""Whole programs, in which the interpreter's own work is counted too."""

import copy
import random
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

import gymnasium
import numpy as np
import pyspiel
from pettingzoo.classic import tictactoe_v3

import baselines
import tictactoe
from tictactoe import Board, Position, bots
from timing import Job, call

SPIEL_GAME = pyspiel.load_game("tic_tac_toe")
OPENING = Position("X../.O./...")
RANDOM_GAMES = 5000


def jobs() -> Iterator[Job]:
    yield minimax("Minimax with move and undo, lists", Position.tolist)
    yield minimax("The same on a `Board`", Board)
    yield minimax("Minimax with `deepcopy`, `Board`", Board, copies=True)
    yield all_games()
    yield random_games()
    for level in ("easy", "medium", "perfect"):
        yield games_of_a_bot(level)
    yield audit("`bots.audit(bots.easy)`", lambda: bots.easy)
    uniform = np.ones((5478, 9))
    yield audit("`bots.audit(bots.from_table(w))`", lambda: bots.from_table(uniform))
    yield episodes()


def searcher(functions: ModuleType, *, copies: bool) -> Callable[[Any, str, str], int]:
    """A student's minimax, written with the tutorial's three functions."""
    check_winner, is_full = functions.check_winner, functions.is_full
    make_move = functions.make_move

    def search(board: Any, mark: str, other: str) -> int:
        if check_winner(board, other):
            return -1
        if is_full(board):
            return 0
        best = -1
        for row in range(3):
            for col in range(3):
                if board[row][col] == " ":
                    child = copy.deepcopy(board) if copies else board
                    make_move(child, row, col, mark)
                    best = max(best, -search(child, other, mark))
                    if not copies:
                        board[row][col] = " "
        return best

    return search


def minimax(name: str, kind: Callable[[Position], object], *, copies: bool = False) -> Job:
    theirs, ours = (searcher(functions, copies=copies) for functions in (baselines, tictactoe))
    lists, board = OPENING.tolist(), kind(OPENING)
    assert theirs(lists, "X", "O") == ours(board, "X", "O") == OPENING.value
    return Job(
        name,
        "first tutorial, on lists",
        call(lambda: theirs(lists, "X", "O")),
        call(lambda: ours(board, "X", "O")),
    )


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
        rounds=7,
    )


def spiel_random_games() -> int:
    """Play random games in OpenSpiel, and count the moves."""
    choice, moves = random.Random(0).choice, 0
    for _ in range(RANDOM_GAMES):
        state = SPIEL_GAME.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
    return moves


def against_random_games(name: str, ours: Callable[[], int]) -> Job:
    theirs = call(spiel_random_games, per=spiel_random_games())
    return Job(name, "OpenSpiel with `random.choice`", theirs, call(ours, per=ours()))


def random_games() -> Job:
    def ours() -> int:
        choice, moves = random.Random(0).choice, 0
        for _ in range(RANDOM_GAMES):
            position = Position()
            while not position.is_over:
                position = position.play(choice(position.legal_moves))
                moves += 1
        return moves

    assert ours() == spiel_random_games()
    return against_random_games("Random games, a move", ours)


def games_of_a_bot(level: str) -> Job:
    def ours() -> int:
        bot, rng, moves = getattr(bots, level), random.Random(0), 0
        for _ in range(RANDOM_GAMES):
            position = Position()
            while not position.is_over:
                position = position.play(bot(position, rng))
                moves += 1
        return moves

    return against_random_games(f"Games through `bots.{level}`, a move", ours)


def audit(name: str, make_bot: Callable[[], bots.Weighted]) -> Job:
    """The bot must play at random, as the peer's policy does."""
    policy = pyspiel.UniformRandomPolicy(SPIEL_GAME)
    return Job(
        name,
        "OpenSpiel's `TabularBestResponseMDP`",
        call(lambda: pyspiel.TabularBestResponseMDP(SPIEL_GAME, policy).exploitability()),
        call(lambda: bots.audit(make_bot())),
        rounds=7,
    )


def episodes(games: int = 500) -> Job:
    """Random play on both sides, through each library's own way to make its environment."""
    zoo = tictactoe_v3.env()
    env = gymnasium.make("tictactoe.env:TicTacToe-v0", opponent="easy", seat="X")

    def theirs() -> None:
        choice = random.Random(0).choice
        for _ in range(games):
            zoo.reset()
            for _ in zoo.agent_iter():
                seen, _, is_over, _, _ = zoo.last()
                zoo.step(None if is_over else choice(seen["action_mask"].nonzero()[0].tolist()))

    def ours() -> None:
        choice = random.Random(0).choice
        for _ in range(games):
            (_, info), is_over = env.reset(), False
            while not is_over:
                _, _, is_over, _, info = env.step(choice(info["action_mask"].nonzero()[0].tolist()))

    name = "Random games in the Gymnasium environment, a game"
    return Job(
        name, "PettingZoo's `tictactoe_v3`", call(theirs, games), call(ours, games), rounds=7
    )
