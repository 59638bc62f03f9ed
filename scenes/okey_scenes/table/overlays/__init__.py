"""Scenes that lie on top of the table."""
