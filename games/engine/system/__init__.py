"""What the program needs from the computer: processes, optional packages and privacy."""
