"""The library behind `tictactoe.bots`. It runs in its caller's process, and starts no other."""
