"""What Okey 101 adds to the table: the sets, their moves and their buttons."""
