class CannotBuild(Exception):
    """Says why, in words for whoever ran the build."""
