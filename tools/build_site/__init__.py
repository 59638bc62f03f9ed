"""The game as a static site. See docs/site.md."""
