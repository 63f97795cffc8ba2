"""The teachers' tools, which run other people's code. Playing a game loads nothing from here."""
