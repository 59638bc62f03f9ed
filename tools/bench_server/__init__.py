"""The server's benchmark."""
