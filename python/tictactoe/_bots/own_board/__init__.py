"""`bots.from_board`: a function that has its own kind of board, as a bot."""
