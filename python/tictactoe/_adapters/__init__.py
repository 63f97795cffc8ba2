"""A function with a board of its own, or a table of weights, as a bot."""
