"""The fuzzers of the online protocol."""
