"""The user's database, and what happens when it cannot be used."""
