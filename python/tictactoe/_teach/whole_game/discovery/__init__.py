"""Finds out how a program begins, how it takes its moves and how it draws its board."""
