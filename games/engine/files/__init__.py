"""Where files live, and how the files that people bring are read."""
