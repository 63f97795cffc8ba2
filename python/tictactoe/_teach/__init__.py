"""The teachers' commands, which run other people's files in a child process."""
