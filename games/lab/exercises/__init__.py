"""Exercises for a class. Each is a folder in data/exercises/, and `marking` says whether an answer passes."""
