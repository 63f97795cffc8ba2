"""The workings of `tictactoe.bots`, which the game and the command line use too."""
