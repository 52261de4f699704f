"""The one error that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager

from ai.messages import N_


class InputError(ValueError):
    """Bad input. Its text is one line that names the file, the place and the cause.

    The text is a template and its values, as for `N_`, so that the window can translate it.
    """

    def __init__(self, text: str, /, **values: object) -> None:
        super().__init__(N_(text, **values))


@contextmanager
def errors_in(file: object) -> Iterator[None]:
    """Puts a file's name before any complaint that the block raises about its contents."""
    from ai.schema import DefinitionError  # which imports pydantic, and every command imports this module

    try:
        yield
    except (DefinitionError, InputError) as error:
        raise InputError("{path}: {problem}", path=file, problem=error) from None
