"""Online play: the server, and the client that the desktop game uses."""
