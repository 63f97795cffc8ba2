rows = [["*", "*", "*"], ["*", "*", "*"], ["*", "*", "*"]]


def where(piece):
    while True:
        parts = input(piece + ", two numbers with a space: ").split()
        if len(parts) == 2 and set(parts) <= {"1", "2", "3"}:
            return int(parts[0]) - 1, int(parts[1]) - 1


piece = "X"
while True:
    r, c = where(piece)
    if rows[r][c] != "*":
        print("Somebody is there")
        r, c = where(piece)
    rows[r][c] = piece
    for row in rows:
        print("  ".join(row))
    text = "".join(rows[0] + rows[1] + rows[2])
    if piece * 3 in (
        text[:3],
        text[3:6],
        text[6:],
        text[::3],
        text[1::3],
        text[2::3],
        text[::4],
        text[2:7:2],
    ):
        print("Victory for", piece)
        break
    if "*" not in text:
        print("Deadlock")
        break
    piece = {"X": "O", "O": "X"}[piece]
