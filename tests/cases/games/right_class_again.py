import os


class Match:
    ROUTES = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]

    def __init__(self):
        self.spots = list("123456789")
        self.seat = 0

    def paint(self):
        os.system("cls" if os.name == "nt" else "clear")
        for top in (0, 3, 6):
            print("+---+---+---+\n| " + " | ".join(self.spots[top : top + 3]) + " |")
        print("+---+---+---+")

    def finished(self):
        return any(
            self.spots[a] == self.spots[a + d] == self.spots[a + 2 * d] for a, d in self.ROUTES
        )

    def run(self):
        for _ in range(9):
            self.paint()
            pick = input(f"Seat {self.seat + 1}, which number? ")
            while not (pick.isdigit() and pick in self.spots):
                pick = input("Not on offer. Another: ")
            self.spots[int(pick) - 1] = "XO"[self.seat]
            if self.finished():
                self.paint()
                return f"Seat {self.seat + 1} takes the match"
            self.seat = 1 - self.seat
        return "Honours even"


while True:
    print(Match().run())
    if input("One more? ") != "yes":
        break
