"""For `check cs50`. `winner` stops at three equal empty squares, and the functions that call it suffer."""

from functools import cache

X, O, EMPTY = "X", "O", None


def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]


def player(board):
    return X if sum(row.count(EMPTY) for row in board) % 2 else O


def actions(board):
    return {(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY}


def result(board, action):
    if action not in actions(board):
        raise ValueError(action)
    after = [list(row) for row in board]
    after[action[0]][action[1]] = player(board)
    return after


def lines(board):
    return [
        *board,
        *zip(*board),
        [board[i][i] for i in range(3)],
        [board[i][2 - i] for i in range(3)],
    ]


def winner(board):
    for a, b, c in lines(board):
        if a == b == c:
            return a
    return None


def terminal(board):
    return winner(board) is not None or not actions(board)


def utility(board):
    return {X: 1, O: -1, None: 0}[winner(board)]


@cache
def value(board):
    if terminal(board):
        return utility(board)
    best = max if player(board) == X else min
    return best(value_after(board, action) for action in actions(board))


def value_after(board, action):
    return value(tuple(map(tuple, result(board, action))))


def minimax(board):
    if terminal(board):
        return None
    best = max if player(board) == X else min
    return best(sorted(actions(board)), key=lambda action: value_after(board, action))
