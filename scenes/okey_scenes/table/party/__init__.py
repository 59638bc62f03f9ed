"""A person's finish, celebrated on the felt before any score is shown."""
