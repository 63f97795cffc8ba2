"""Runs a console program again and again, and lets a check type at it."""
