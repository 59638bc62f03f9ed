"""Teach me and the review: the bots' judgement, with reasons that a child can check."""
