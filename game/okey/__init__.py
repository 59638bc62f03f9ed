"""The game of Okey with no screen: engine, solver, bots, records and text commands."""

from okey import moved

moved.install()
