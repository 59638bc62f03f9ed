"""The static site against its targets."""
