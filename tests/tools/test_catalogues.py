"""Nothing that the window shows is left untranslated. `python -m tools.catalogues` lists what to do."""

import ast
import string

import pytest

from games.engine.errors import InputError
from games.engine.files.documents import read_document
from games.engine.language import translate
from tests.languages import using_language
from tools import catalogues, unmarked_text


@pytest.fixture(scope="module")
def found():
    return catalogues.template()


def fields(text):
    return {(name, spec, conversion) for _, name, spec, conversion in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", catalogues.FOREIGN)
def test_every_message_is_translated_with_its_own_fields(found, language):
    stored = catalogues.stored(language)
    assert {(each.context, each.id) for each in stored} == {(each.context, each.id) for each in found}
    assert catalogues.untranslated(stored) == []
    for each in list(stored)[1:]:  # the first is the header
        if each.pluralizable:
            assert all(fields(text) <= fields(each.id[1]) for text in each.string), each.id
        else:
            assert fields(each.string) == fields(each.id), each.id


def test_no_text_that_is_drawn_lacks_its_mark():
    assert list(unmarked_text.oversights()) == []


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('canvas.text("wins", at)', "unmarked text 'wins'"),
        ('label = f"Round {n}"', "unmarked text 'Round {}'"),
        ('gui.button(canvas, box, tr("Go") if on else "stop")', "unmarked text 'stop'"),
        ('tr(f"{n} wins")', "an f-string cannot be looked up"),
        ('tr("Go" if on else "Stop")', "mark each of the two texts by itself"),
        ('canvas.text(tr("Wins"), at, anchor="center")', None),
        ('size = frame["team size"]', None),
    ],
)
def test_unmarked_text_is_found(line, fault):
    source = f"def draw():\n    {line}"
    found = unmarked_text.faults("games/ui/new.py", ast.parse(source), source.splitlines())
    assert list(found) == ([(2, fault)] if fault else [])


def test_translating_at_import_is_found():
    [(line, fault)] = unmarked_text.faults("games/ui/new.py", ast.parse('TITLE = tr("Lab")'), [""])
    assert line == 1 and "at import" in fault


def test_a_mistake_in_a_file_is_told_in_the_window_s_language():
    with pytest.raises(InputError) as raised:
        read_document(b"kind: fsm\nkind: bt", "my tank.yaml")
    with using_language("pt"):
        assert translate(str(raised.value)) == "my tank.yaml:2: chave repetida 'kind' (também na linha 1)"
