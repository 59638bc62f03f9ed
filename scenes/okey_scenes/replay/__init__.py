"""Past games, the replay viewer and the review of a hand."""
