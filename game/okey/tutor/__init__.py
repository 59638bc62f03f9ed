"""Hops as a tutor: all of a lesson but its showing, for the desktop and the rooms alike."""
