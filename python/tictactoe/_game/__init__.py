"""A match, what is said about it, and the line mode. The screen builds on these."""
