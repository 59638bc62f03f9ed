"""What is particular to classic Okey: the show and the finish."""
