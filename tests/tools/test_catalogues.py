"""Nothing that the window shows is left untranslated. `python -m tools.catalogues` lists what to do."""

import ast
import string

import polib
import pytest

from games.engine.errors import InputError
from games.engine.files.documents import read_document
from games.engine.language import CATALOGUES, translate
from tests.languages import using_language
from tools import catalogues, messages


@pytest.fixture(scope="module")
def found():
    return list(messages.messages())


def fields(text):
    return {(name, spec, conversion) for _, name, spec, conversion in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", catalogues.FOREIGN)
def test_every_message_is_translated_with_its_own_fields(found, language):
    wanted, stored = catalogues.updated(language, found), polib.pofile(str(CATALOGUES / f"{language}.po"))
    assert [entry.msgid for entry in wanted.untranslated_entries()] == []
    assert {(entry.msgid, *entry.flags) for entry in stored} == {
        (entry.msgid, *entry.flags) for entry in wanted
    }
    for entry in stored:
        for translation in entry.msgstr_plural.values() or [entry.msgstr]:
            assert fields(translation) <= fields(entry.msgid_plural or entry.msgid), entry.msgid
        assert entry.msgid_plural or fields(entry.msgstr) == fields(entry.msgid), entry.msgid


def test_no_text_that_is_drawn_lacks_its_mark():
    assert list(messages.oversights()) == []


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('canvas.text("wins", at)', "unmarked text 'wins'"),
        ('label = f"Round {n}"', "unmarked text 'Round {}'"),
        ('gui.button(canvas, box, tr("Go") if on else "stop")', "unmarked text 'stop'"),
        ('tr(f"{n} wins")', "an f-string cannot be looked up"),
        ('canvas.text(tr("Wins"), at, anchor="center")', None),
        ('size = frame["team size"]', None),
    ],
)
def test_unmarked_text_is_found(line, fault):
    source = f"def draw():\n    {line}"
    found = messages.faults("games/ui/new.py", ast.parse(source), source.splitlines())
    assert list(found) == ([(2, fault)] if fault else [])


def test_translating_at_import_is_found():
    [(line, fault)] = messages.faults("games/ui/new.py", ast.parse('TITLE = tr("Lab")'), [""])
    assert line == 1 and "at import" in fault


def test_a_mistake_in_a_file_is_told_in_the_window_s_language():
    with pytest.raises(InputError) as raised:
        read_document(b"kind: fsm\nkind: bt", "my tank.yaml")
    with using_language("pt"):
        assert translate(str(raised.value)) == "my tank.yaml:2: chave repetida 'kind' (também na linha 1)"
