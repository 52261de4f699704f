import polib
import pytest

from games.engine import language
from games.engine.language import english, system_language, tr, translate, trn
from tests.languages import using_language

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Train"
msgstr "Entrenar"

msgctxt "vehicle"
msgid "Train"
msgstr "Tren"

msgid "{count:,} round"
msgid_plural "{count:,} rounds"
msgstr[0] "{count:,} ronda"
msgstr[1] "{count:,} rondas"

msgid "{a} of {b}"
msgstr "{a} de {b}"

msgid "wolf"
msgstr "lobo"

#, retold
msgid "{who} fell after {seconds:.1f} s"
msgstr "a los {seconds:.1f} s cayó {who}"

#, retold
msgid "{who} fell"
msgstr "cayó {who}"

#, retold
msgid "because {condition}"
msgstr "porque {condition}"

#, retold
msgid "the ally"
msgstr "el aliado"
"""


@pytest.fixture
def spanish(tmp_path, monkeypatch):
    polib.pofile(CATALOGUE).save(str(tmp_path / "es.po"))
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    for cached in (language._catalogue, language._retold):
        cached.cache_clear()
    with using_language("es"):
        yield
    for cached in (language._catalogue, language._retold):
        cached.cache_clear()


def test_english_needs_no_catalogue():
    assert (tr("Train"), tr("{a} of {b}", a=1, b=2), translate("Beta fell")) == (
        "Train",
        "1 of 2",
        "Beta fell",
    )
    assert [trn("{count:,} round", "{count:,} rounds", n) for n in (1, 1000)] == ["1 round", "1,000 rounds"]


def test_text_is_translated_and_remembers_its_english(spanish):
    assert (tr("Train"), tr("Train", context="vehicle"), tr("Mine {"), tr("")) == (
        "Entrenar",
        "Tren",
        "Mine {",
        "",
    )
    assert (tr("{a} of {b}", a=1, b="{2}"), english(tr("{a} of {b}", a=1, b=2))) == ("1 de {2}", "1 of 2")
    assert [trn("{count:,} round", "{count:,} rounds", n) for n in (1, 1000)] == ["1 ronda", "1 000 rondas"]


@pytest.mark.parametrize(
    ("recorded", "shown"),
    [
        ("Beta fell after 2.5 s", "a los 2.5 s cayó Beta"),
        ("the ally fell", "cayó el aliado"),
        ("The ally", "El aliado"),
        ("wolf fell", "cayó wolf"),  # a name, since "wolf" is not marked as a phrase
        ("{0} fell", "cayó {0}"),
        ("my tank.yaml:3: Beta fell", "my tank.yaml:3: cayó Beta"),
        (r"C:\My files\duel: Beta fell", r"C:\My files\duel: cayó Beta"),
        ("because the ally", "porque the ally"),
        ("one of mine", "one of mine"),
        ("Beta fell after lunch s", "Beta fell after lunch s"),
    ],
)
def test_recorded_text_is_retold(spanish, recorded, shown):
    assert (translate(recorded), english(translate(recorded))) == (shown, recorded)


def test_what_is_translated_already_is_not_retold(spanish):
    assert translate(tr("{a} of {b}", a="one", b="Beta fell")) == "one de Beta fell"


@pytest.mark.parametrize(
    ("variables", "preferred", "chosen"),
    [
        ({"LANG": "pt_BR.UTF-8"}, [], "pt"),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "es_MX.UTF-8"}, [], "es"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "gl:es:en"}, [], "es"),
        ({"LANG": "de_DE.UTF-8"}, [], "en"),
        ({}, ["ca", "es"], "es"),
        ({"LANG": "C.UTF-8"}, ["pt"], "pt"),
        ({}, [], "en"),
    ],
)
def test_the_system_chooses_the_first_language_that_we_speak(monkeypatch, variables, preferred, chosen):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language(preferred) == chosen
