"""The program: its command line, its screens, and the list of games."""
