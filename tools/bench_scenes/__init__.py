"""The benchmark of the real scenes, with one module for each part."""
