"""`audit`, `grade` and `check`, and the part of `play` that needs a bot's file."""
