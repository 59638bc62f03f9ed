"""Text and JSON, to and from the game's values."""
