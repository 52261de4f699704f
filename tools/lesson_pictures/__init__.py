"""Draws the picture of each lesson: `python -m tools.lesson_pictures.NAME` writes data/exercises/NAME/picture.png."""
