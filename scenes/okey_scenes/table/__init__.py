"""The table scene, where every kind of game is played."""
