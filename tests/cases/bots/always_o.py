"""The first tutorial's board, but the bot believes that it is always O. Unbeatable."""

LINES = [[(r, c) for c in range(3)] for r in range(3)] + [
    [(r, c) for r in range(3)] for c in range(3)
]
LINES += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
known = {}


def search(board, mark, other):
    key = repr(board), mark
    if key not in known:
        options = []
        if any(all(board[r][c] == other for r, c in line) for line in LINES):
            return -1, None
        for r, c in [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "]:
            board[r][c] = mark
            options.append((-search(board, other, mark)[0], (r, c)))
            board[r][c] = " "
        known[key] = max(options, default=(0, None))
    return known[key]


def best_move(board):
    return search(board, "O", "X")[1]
