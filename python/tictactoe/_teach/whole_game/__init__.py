"""`tictactoe check` for a console game: it talks to the program, and judges only what that prints.

Start with `checks.py`, which has one small function for each line of the checklist. Below it:

    running/    runs the program, so that a check can say `reply = run.type("5")`
    finding/    gets past the opening questions, and finds how to move and where the board is
    game.py     follows one game, and notices a broken rule
    tester.py   plays the ordinary games, once for all the checks
"""
