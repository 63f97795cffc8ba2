"""Asks a bot about every position that it can reach, and reports the result."""
