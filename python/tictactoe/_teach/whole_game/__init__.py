"""Plays a console program as two people would, and judges it by what it prints and asks."""
