"""What the inspector draws on the field."""
