"""From a bot's name and the command's flags to a call of its function."""
