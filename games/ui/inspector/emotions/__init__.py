"""The inspector's sections for an agent with emotions."""
