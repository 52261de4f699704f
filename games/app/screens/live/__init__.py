"""Playing a match, from its start to its end screen."""
