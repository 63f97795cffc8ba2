"""Compares a learner's functions with the right answers. A check is a small named function."""

from . import cs50, tutorials

COURSES = {"rowcol": tutorials.ROWCOL, "a1": tutorials.A1, "cs50": cs50.COURSE}
