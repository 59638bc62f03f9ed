"""A seeded monkey for several phones, each on a bad line of its own."""
