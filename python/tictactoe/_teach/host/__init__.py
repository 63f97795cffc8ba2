"""A child process, in which nothing that a user's code does can hang or silence the command."""
