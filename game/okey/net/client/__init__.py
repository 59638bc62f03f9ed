"""The desktop game's end of the online protocol."""
