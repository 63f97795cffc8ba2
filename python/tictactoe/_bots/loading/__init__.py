"""A user's file as a module, and what goes wrong in its code."""
