"""Walks through every screen, for pictures and for the tests of each language."""
