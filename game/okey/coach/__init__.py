"""Teach me and the review: the bots' judgement, with reasons that a child can check.

`advice` and `review` serve both games. `classic` and `okey101` each have their own, and `reasons`.
"""
