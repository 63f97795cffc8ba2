"""The verdict of `audit` and `grade` on a bot in a file, which runs in a child process."""
