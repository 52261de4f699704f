"""Text that a program can show in another language.

A `Message` is an ordinary English string that also remembers how it was made: an id, which is the
English template, and the values of the template's fields. A translation replaces the template and
leaves the values alone, so a name that a user chose is never translated by accident.

    N_("{name} wins round {number}", name="fsm", number=3) == "fsm wins round 3"

A value may be a message itself. Joining, slicing or an f-string gives a plain string, which stays English.
"""

from collections.abc import Iterable
from numbers import Number
from typing import Any, Self

CAPITALISED = "{capitalised}"  # the id of a message that is its one value, with a capital letter first
SHIPPED_NAME = "{shipped_name}"  # the id of a message whose one value names something that ships


class Message(str):
    id: str
    values: dict[str, Any]  # numbers, strings and messages

    def __new__(cls, id: str, /, **values: object) -> Self:
        plain = {name: each if isinstance(each, str | Number) else str(each) for name, each in values.items()}
        return cls.restored(str.format(id, **values) if values else id, id, plain)

    @classmethod
    def restored(cls, text: str, id: str, values: dict[str, Any]) -> Self:
        """Puts a message together from its three parts, as when it is read from a file."""
        message = super().__new__(cls, text)
        message.id, message.values = id, values
        return message

    def format(self, **values: object) -> "Message":  # type: ignore[override]
        """Fills in a template that was made earlier, such as a constant."""
        return Message(self.id, **values)

    def __str__(self) -> str:
        return self  # so that `str(error)` is still a message


def N_(template: str, /, **values: object) -> str:
    """Makes a message. As in gettext, this name marks text that is translated later, where it is shown."""
    return template if isinstance(template, Message) and not values else Message(template, **values)


def joined(separator: str, parts: Iterable[str]) -> str:
    """Works like `separator.join(parts)`, but each part can still be translated."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    return Message(separator.join(f"{{{name}}}" for name in values), **values)


def shipped_name(name: str) -> str:
    """Marks the name of something that comes with the program, such as a map. Names have their own translations."""
    return Message(SHIPPED_NAME, shipped_name=name[:])


def capitalised(text: str) -> str:
    """Gives the text a capital letter first, in whichever language it is shown."""
    return Message.restored(text[:1].upper() + text[1:], CAPITALISED, {"capitalised": text})
