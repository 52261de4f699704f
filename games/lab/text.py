"""Changes a text in such a way that a message can still be translated afterwards."""

from collections.abc import Callable

from ai.messages import Message
from games.engine.python.messages import printable


def rewritten(text: str, change: Callable[[str], str]) -> str:
    """Applies `change` to the text and, if it is a message, to the texts among its values."""
    if not isinstance(text, Message):
        return change(text)
    texts = {name: rewritten(each, change) for name, each in text.values.items() if isinstance(each, str)}
    return Message.restored(change(text[:]), text.id, text.values | texts)


def one_line(text: str) -> str:
    """Puts the text on one line, without characters that a terminal would obey or a file could not hold."""
    return rewritten(text, lambda part: " ".join(printable(part).split()))
