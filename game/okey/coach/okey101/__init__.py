"""Teach me and the review, for Okey 101."""
