"""Drawing: the canvas, text, shapes, sprites and the theme."""
