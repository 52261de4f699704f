"""Brings data/languages/*.po in step with the code: `python -m tools.catalogues`.

Translations are kept, new messages are added empty, and those no longer used are dropped.
"""

from collections.abc import Iterable

import polib

from games.engine.language import CATALOGUES, LANGUAGES
from tools.messages import Message, messages, oversights

FOREIGN = [code for code in LANGUAGES if code != "en"]


def updated(language: str, found: Iterable[Message]) -> polib.POFile:
    path = CATALOGUES / f"{language}.po"
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    known = {(entry.msgctxt or "", entry.msgid): entry for entry in old}
    entries: dict[tuple[str, str], polib.POEntry] = {}
    for message in found:
        key = message.context, message.text
        if key not in entries:
            entries[key] = _entry(message, known.get(key, polib.POEntry()))
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = old.header
    catalogue.metadata = {
        "Language": language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    } | old.metadata
    catalogue.extend(entries.values())
    return catalogue


def _entry(message: Message, old: polib.POEntry) -> polib.POEntry:
    entry = polib.POEntry(
        msgid=message.text, msgctxt=message.context or None, occurrences=[(message.file, "")]
    )
    if message.plural:
        entry.msgid_plural, entry.msgstr_plural = message.plural, old.msgstr_plural or {0: "", 1: ""}
    else:
        entry.msgstr = old.msgstr
    return entry


def main() -> None:
    found = list(messages())
    for language in FOREIGN:
        catalogue = updated(language, found)
        catalogue.save(str(CATALOGUES / f"{language}.po"), newline="\n")
        print(
            f"{language}.po: {len(catalogue)} messages, {len(catalogue.untranslated_entries())} to translate"
        )
    for oversight in oversights():
        print(oversight)


if __name__ == "__main__":
    main()
