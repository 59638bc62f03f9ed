"""The players of classic Okey."""
