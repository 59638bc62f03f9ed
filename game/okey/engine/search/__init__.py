"""Exact searches over a rack, which the referee and the solver share."""
