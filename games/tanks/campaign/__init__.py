"""The campaign: fifteen rivals, each with a habit that can be used against it."""
