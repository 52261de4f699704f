"""What a soldier senses, feels and can do."""
