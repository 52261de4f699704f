"""A mark for English that a program may want to show in another language."""


def phrase(text: str) -> str:
    """Returns `text` as it is. The mark only lets a translator's tool find it."""
    return text
