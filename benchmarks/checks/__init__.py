"""Long checks of results, each against an independent answer."""
