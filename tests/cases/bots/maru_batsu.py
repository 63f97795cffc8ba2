"""The second tutorial's dict, with ○ and ×. The bot is ×, writes its move, and exits on a win. Unbeatable."""

import sys

banmen = {row + col: " " for row in "ABC" for col in "123"}
LINES = [
    line.split()
    for line in [
        "A1 A2 A3",
        "B1 B2 B3",
        "C1 C2 C3",
        "A1 B1 C1",
        "A2 B2 C2",
        "A3 B3 C3",
        "A1 B2 C3",
        "A3 B2 C1",
    ]
]
known = {}


def won(mark):
    return any(all(banmen[name] == mark for name in line) for line in LINES)


def search(mark, other):
    key = repr(banmen), mark
    if won(other):
        return -1, None
    if key not in known:
        options = []
        for name in [name for name in banmen if banmen[name] == " "]:
            banmen[name] = mark
            options.append((-search(other, mark)[0], name))
            banmen[name] = " "
        known[key] = max(options, default=(0, None))
    return known[key]


def computer():
    banmen[search("×", "○")[1]] = "×"
    if won("×"):
        sys.exit("コンピューターの勝ちです")


while True:
    banmen[input("どこに打ちますか？")] = "○"
    computer()
