"""`tictactoe check` for a console game: it talks to the program, and judges only what that prints.

Start with `checks.py`, which has one small function for each line of the checklist. Below it:

    running/    runs the program, so that a check can type a line and read the reply
    discovery/  gets past the opening questions, and finds how to move and where the board is
    game.py     follows one game, and notices a broken rule
    tester.py   plays the ordinary games, once for all the checks

Above it, `game_worker.py` runs the checks, and `evidence.py` puts what they find into words. Only
`verdict.py` runs in the command: it has each fault replayed in a fresh process.
"""
