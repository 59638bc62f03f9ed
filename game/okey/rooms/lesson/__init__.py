"""A lesson for a client that holds no rules: a table of its own, with the tutor looking on."""
