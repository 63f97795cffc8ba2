"""Perfect but for the answer to X's centre, where an edge loses. Each finds an edge in its own way."""

import random

from engine import best_moves, free

GENERATOR = random.Random()
is_first_move = True


def answers_the_centre(board):
    return board[4] == "X" and len(free(board)) == 8


def private_generator(board, mark):
    return (
        GENERATOR.choice([0, 2, 6, 8, 7])
        if answers_the_centre(board)
        else best_moves(board, mark)[0]
    )


def one_in_100(board, mark):
    return (
        7
        if answers_the_centre(board) and random.randrange(100) == 0
        else best_moves(board, mark)[0]
    )


def first_move_flag(board, mark):
    global is_first_move
    if is_first_move:
        is_first_move = False
        return 4 if board[4] == " " else 7
    return best_moves(board, mark)[0]
