"""The launcher, and the small screens that open from it."""
