"""Saved games: the list of them, and what can be changed in the middle of one."""
