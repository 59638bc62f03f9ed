"""What is kept on this computer between runs: settings and saved games."""
