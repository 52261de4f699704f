"""Parts that many screens share."""
