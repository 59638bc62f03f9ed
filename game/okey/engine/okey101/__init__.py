"""What is particular to Okey 101: the table moves and the charges."""
