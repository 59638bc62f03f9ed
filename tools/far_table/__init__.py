"""Plays and talks at a table that a browser hosts, over a private internet. See docs/webrtc.md."""
