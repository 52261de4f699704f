"""The window's language. The command line, reports and all that is stored stay in English.

Code says `tr("Play")` where it shows text. What is recorded, or made in another process, is written
in English with `phrase(...)`, and `retell` translates it when it is shown.
"""

import functools
import gettext
import io
import os
import re
import string
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ai.phrases import phrase as phrase
from games.engine.folders import DATA

LANGUAGES = {"en": "English", "es": "Español", "pt": "Português"}
CATALOGUES = DATA / "languages"
RETOLD = "retold"  # a catalogue's flag on the messages that `retell` looks for
LONGEST_RETOLD = 1000  # characters; a file can hold any text, and matching is not linear

_PLACE = re.compile(r"(\S*[/\\].*?|[^:]+\.[a-z]{2,}|[^:]*:\d+): ")  # the file and line that open an error

_spoken = "en"


class Translated(str):
    """Text to show. It remembers its English, so that a widget has one key in every language."""

    english: str


def speak(language: str) -> None:
    global _spoken
    _spoken = language if language in LANGUAGES else "en"


def spoken() -> str:
    return _spoken


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _spoken
    speak(language)
    try:
        yield
    finally:
        speak(before)


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language that we speak among gettext's variables, or else the desktop's `preferred` ones."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    asked = next(filter(None, variables), "").split(":")
    codes = (re.split("[-_.@]", name)[0].lower() for name in (*asked, *preferred))
    return next((code for code in codes if code in LANGUAGES), "en")


def tr(text: str, /, context: str = "", **values: object) -> str:
    """`text` in the window's language, with its `{fields}` filled in."""
    if _spoken == "en" or not text:
        return text.format(**values) if values else text
    messages = _catalogue(_spoken).messages
    return _filled(messages.pgettext(context, text) if context else messages.gettext(text), text, values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the form that suits `count`, which is also a field."""
    text, values = one if count == 1 else many, values | {"count": count}
    if _spoken == "en":
        return text.format(**values)
    return _filled(_catalogue(_spoken).messages.ngettext(one, many, int(count)), text, values)


def retell(text: str) -> str:
    """Translates text whose fields have been filled in already. What it does not know stays as it is."""
    if _spoken == "en" or not text or isinstance(text, Translated):
        return text
    return _filled(_retold(_spoken, text), text, {})


def english(text: str) -> str:
    return text.english if isinstance(text, Translated) else text


def _filled(translation: str, original: str, values: dict[str, object]) -> Translated:
    text = Translated(_Abroad().vformat(translation, (), values) if values else translation)
    text.english = original.format(**values) if values else english(original)
    return text


class _Abroad(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """In Spanish and Portuguese, 1,000 would read as one."""
        text = format(value, format_spec)
        return text.replace(",", " ") if "," in format_spec else text


class _Template(NamedTuple):
    words: str  # its longest run without a field: a quick first test
    pattern: str
    translation: str


class _Catalogue(NamedTuple):
    messages: gettext.NullTranslations
    phrases: dict[str, str]
    templates: list[_Template]  # the wordiest first


@functools.cache
def _catalogue(language: str) -> _Catalogue:
    """Compiled as it is read, so that a corrected `.po` file needs no build step."""
    import polib

    entries = polib.pofile(str(CATALOGUES / f"{language}.po"))
    phrases = {entry.msgid: entry.msgstr for entry in entries.translated_entries() if RETOLD in entry.flags}
    with_fields = sorted((text for text in phrases if "{" in text), key=lambda text: -len(_bare(text)))
    templates = [_template(text, phrases[text]) for text in with_fields]
    return _Catalogue(gettext.GNUTranslations(io.BytesIO(entries.to_binary())), phrases, templates)


def _bare(text: str) -> str:
    return "".join(words for words, *_ in string.Formatter().parse(text))


def _template(text: str, translation: str) -> _Template:
    parts, pattern, seen = list(string.Formatter().parse(text)), "", set()
    for words, field, spec, _ in parts:
        pattern += re.escape(words)
        if field:
            anything = r"[-+ ]*\d[\d.,e+-]*%?" if spec else ".*?"
            pattern += f"(?P={field})" if field in seen else f"(?P<{field}>{anything})"
            seen.add(field)
    unformatted = re.sub(r"\{(\w+)[!:][^{}]*\}", r"{\1}", translation)  # the fields are text by now
    return _Template(max((words for words, *_ in parts), key=len), pattern, unformatted)


@functools.lru_cache(maxsize=4096)
def _retold(language: str, text: str) -> str:
    catalogue = _catalogue(language)
    if (known := catalogue.messages.gettext(text)) != text or len(text) > LONGEST_RETOLD:
        return known
    if place := _PLACE.match(text):
        return place[0] + _retold(language, text[place.end() :])
    for words, pattern, translation in catalogue.templates:
        if words in text and (match := re.fullmatch(pattern, text, re.DOTALL)):
            return translation.format(
                **{name: _field(language, name, value) for name, value in match.groupdict().items()}
            )
    uncapitalised = text[:1].lower() + text[1:]  # a phrase may open a sentence
    told = uncapitalised if uncapitalised == text else _retold(language, uncapitalised)
    return text if told == uncapitalised else told[0].upper() + told[1:]


def _field(language: str, name: str, value: str) -> str:
    """A field may hold a phrase of its own. A single word is more likely a name, unless it is marked."""
    if name == "condition":  # from a brain's file: its `and` is code
        return value
    return _retold(language, value) if " " in value else _catalogue(language).phrases.get(value, value)
