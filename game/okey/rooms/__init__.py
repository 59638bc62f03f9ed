"""Online tables with no I/O: messages come in, and messages go out."""
