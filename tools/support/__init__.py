"""What tools and tests share: drivers, positions and tours. It imports neither."""
