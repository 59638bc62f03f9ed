"""Reasons to come back: profiles, statistics, careers, looks and the daily deal."""
