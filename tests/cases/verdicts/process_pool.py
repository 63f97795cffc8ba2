"""A perfect bot that scores its moves in other processes, started as on Windows and macOS."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context


def score(move):
    return -move


@cache
def pool():
    return ProcessPoolExecutor(1, mp_context=get_context("spawn"))


def bot(position):
    moves = list(position.best_moves)
    return max(zip(pool().map(score, moves), moves))[1]
