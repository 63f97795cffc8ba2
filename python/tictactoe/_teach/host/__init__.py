"""A child process, in which nothing that a user's code does can hang or silence the command.

`child` is the child's end of the pipes, and `process` the command's. `lifeline` ends every child
when the command ends. `session` has the typed proxy for a child, and the time limit.
"""
