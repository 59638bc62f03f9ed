"""The table, told aloud."""
