"""Teach me and the review, for classic Okey."""
