"""Read aloud: what Hops says, in what order, and the system speech that says it."""
