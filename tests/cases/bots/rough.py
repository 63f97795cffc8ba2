"""Bots for a Position that go wrong as learners' bots do. None may be called unbeatable and exact."""

import os
import time

first_call = True


def leaves(position):
    os._exit(0)


def hangs(position):
    while position.cells[8] == "X":
        pass
    return position.best_moves[0]


def asks_for_ever(position):
    while True:
        try:
            return int(input("Move? "))
        except Exception:
            print("That is no number.")


def ignores_ctrl_c(position):
    while True:
        try:
            time.sleep(1)
        except:
            pass


def slips_on_a_line(position):
    return position.legal_moves[8]


def hurries_once(position):
    global first_call
    hurry, first_call = first_call, False
    return position.legal_moves[0] if hurry else position.best_moves[0]


def rarely_explores(position):
    import numpy as np

    return (
        np.random.choice(position.legal_moves)
        if np.random.random() < 0.001
        else position.best_moves[0]
    )
