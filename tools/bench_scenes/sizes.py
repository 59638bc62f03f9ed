"""The windows that are measured."""

FULL_HD = (1920, 1080)
