"""Running a game: records, the host that deals and referees, and sessions."""
