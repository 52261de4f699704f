"""The window's language. The command line and the reports are always in English.

Code says `tr("Play")` where it draws text. Text that is made elsewhere, such as an error or a line in a
replay, is a `Message` (see `ai/messages.py`), and the window shows it through `translate`.
"""

import functools
import gettext
import io
import os
import re
import string
from collections.abc import Iterable, Mapping
from typing import Any

from ai.messages import CAPITALISED, SHIPPED_NAME, Message
from games.engine.files.folders import DATA

LANGUAGES = {"en": "English", "es": "Español", "pt": "Português"}
CATALOGUES = DATA / "languages"
LONGEST_TRANSLATION = 20_000  # characters; a replay can hold any message
NAME_CONTEXT = "name"  # in the catalogues, this sets a shipped name apart from the same word in a sentence

_language = "en"


class Translated(str):
    """Text to show. It remembers its English, so that a widget has one key in every language."""

    english: str


def set_language(language: str) -> None:
    global _language
    _language = language if language in LANGUAGES else "en"


def current_language() -> str:
    return _language


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language that we speak among gettext's variables, or else the desktop's `preferred` ones."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    asked = next(filter(None, variables), "").split(":")
    codes = (re.split("[-_.@]", name)[0].lower() for name in (*asked, *preferred))
    return next((code for code in codes if code in LANGUAGES), "en")


def tr(text: str, /, **values: object) -> str:
    """`text` in the window's language, with its `{fields}` filled in."""
    if _language == "en" or not text:
        return text.format(**values) if values else text
    template = _catalogue(_language).gettext(text)
    return _remembering(_filled(template, values), text.format(**values) if values else text)


def trc(context: str, text: str) -> str:
    """Works like `tr`, for a word that needs another translation in this context."""
    return text if _language == "en" else _remembering(_catalogue(_language).pgettext(context, text), text)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the form that suits `count`, which is also a field."""
    text, values = one if count == 1 else many, values | {"count": count}
    if _language == "en":
        return text.format(**values)
    template = _catalogue(_language).ngettext(one, many, int(count))
    return _remembering(_filled(template, values), text.format(**values))


def translate(text: str) -> str:
    """Gives a `Message` in the window's language. Any other text is a user's own, and stays as it is."""
    if _language == "en" or not text or not isinstance(text, Message):
        return text
    if text.id == CAPITALISED:
        inner = translate(text.values.get("capitalised", ""))
        return _remembering(inner[:1].upper() + inner[1:], text)
    if text.id == SHIPPED_NAME:
        return trc(NAME_CONTEXT, text[:])
    try:
        return _remembering(_filled(_catalogue(_language).gettext(text.id), text.values), text)
    except (LookupError, ValueError, TypeError):  # a stored message whose values do not fit its id
        return text


def with_file_name(shown: str, name: str) -> str:
    """Translates a name or a call sign. If that is not the file's name, it adds it, as in "fácil (easy)"."""
    return name if (shown := translate(shown)) == name else f"{shown} ({name})"


def english(text: str) -> str:
    return text.english if isinstance(text, Translated) else text


def _remembering(translation: str, original: str) -> Translated:
    text = Translated(translation)
    text.english = english(original)
    return text


def _filled(template: str, values: Mapping[str, object]) -> str:
    return _LocaleFormatter().vformat(template, (), values) if values else template


class _LocaleFormatter(string.Formatter):
    def get_field(self, field_name: str, args: Any, kwargs: Mapping[str, Any]) -> tuple[Any, str]:
        """A field is a plain name, and its value is translated too if it is a message."""
        value = kwargs[field_name]
        return translate(value) if isinstance(value, Message) else value, field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        """Thousands are set apart by a space, since 1,000 means one in Spanish and Portuguese."""
        if re.search(r"\d{3}", format_spec) or len(text := format(value, format_spec)) > LONGEST_TRANSLATION:
            raise ValueError("the text is too long")
        return text.replace(",", " ") if "," in format_spec else text


@functools.cache
def _catalogue(language: str) -> gettext.GNUTranslations:
    """The `.po` file is compiled as it is read, so a correction to it needs no build step."""
    import polib

    return gettext.GNUTranslations(io.BytesIO(polib.pofile(str(CATALOGUES / f"{language}.po")).to_binary()))
