"""The one error that users are meant to see."""

from ai.messages import N_


class InputError(Exception):
    """Bad input. Its text is one line that names the file, the place and the cause.

    The text is a template and its values, as for `N_`, so that the window can translate it.
    """

    def __init__(self, text: str, /, **values: object) -> None:
        super().__init__(N_(text, **values))
