"""Playing with friends: finding a table, its lobby, and the table itself."""
