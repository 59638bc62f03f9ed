"""Bots against each other, on seeded deals, with honest intervals."""
