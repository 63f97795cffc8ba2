"""A user's bot in a child process, where nothing that it does can hang or silence the command.

`child` is the bot's end, and `process` the command's. `lifeline` sees that no child outlives the
command, and `session` waits within a time limit. `remote` makes such a bot look like a local one.
"""
