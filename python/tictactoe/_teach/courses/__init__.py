"""Compares a learner's functions with the right answers, in every position.

Each course is one file with a small check for each function. To add one, list it in `COURSES`.
"""

from . import a1, cs50, rowcol

COURSES = {"rowcol": rowcol.COURSE, "a1": a1.COURSE, "cs50": cs50.COURSE}
