"""Help for people who write files: starters, schemas, checks and lists."""
