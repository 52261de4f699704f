"""Squad: a top-down shooter with an ally who has feelings about how it is treated."""
