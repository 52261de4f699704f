"""The pygame kit that every screen and every game's view is made from."""
