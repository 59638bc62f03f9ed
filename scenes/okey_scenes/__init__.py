"""Everything that is drawn, heard or touched."""
