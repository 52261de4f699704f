import pickle

import polib
import pytest

from ai.messages import N_, Message, capitalised, joined
from games.engine import language
from games.engine.errors import InputError
from games.engine.language import english, system_language, tr, translate, trc, trn
from games.engine.stored_json import from_json, to_json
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

msgid "{who} fell after {seconds:.1f} s"
msgstr "a los {seconds:.1f} s cayó {who}"

msgid "{who} fell"
msgstr "cayó {who}"

msgid "because {condition}"
msgstr "porque {condition}"

msgid "the ally"
msgstr "el aliado"
"""


@pytest.fixture
def spanish(tmp_path, monkeypatch):
    polib.pofile(CATALOGUE).save(str(tmp_path / "es.po"))
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    language._catalogue.cache_clear()
    with using_language("es"):
        yield
    language._catalogue.cache_clear()


def test_english_needs_no_catalogue():
    assert (tr("Train"), tr("{a} of {b}", a=1, b=2), translate("Beta fell")) == (
        "Train",
        "1 of 2",
        "Beta fell",
    )
    assert [trn("{count:,} round", "{count:,} rounds", n) for n in (1, 1000)] == ["1 round", "1,000 rounds"]


def test_text_is_translated_and_remembers_its_english(spanish):
    assert (tr("Train"), trc("vehicle", "Train"), tr("Mine {"), tr("")) == (
        "Entrenar",
        "Tren",
        "Mine {",
        "",
    )
    assert (tr("{a} of {b}", a=1, b="{2}"), english(tr("{a} of {b}", a=1, b=2))) == ("1 de {2}", "1 of 2")
    assert [trn("{count:,} round", "{count:,} rounds", n) for n in (1, 1000)] == ["1 ronda", "1 000 rondas"]


@pytest.mark.parametrize(
    "travel",
    [str, lambda text: pickle.loads(pickle.dumps(text)), lambda text: from_json(to_json([text]))[0]],
    ids=["here", "to another process", "through a replay"],
)
@pytest.mark.parametrize(
    ("message", "in_english", "in_spanish"),
    [
        (
            N_("{who} fell after {seconds:.1f} s", who="Beta", seconds=2.54),
            "Beta fell after 2.5 s",
            "a los 2.5 s cayó Beta",
        ),
        (N_("{who} fell", who=N_("the ally")), "the ally fell", "cayó el aliado"),
        (N_("{who} fell", who="the ally"), "the ally fell", "cayó the ally"),  # a name that a user chose
        (N_("{who} fell").format(who="{0}"), "{0} fell", "cayó {0}"),
        (capitalised(N_("the ally")), "The ally", "El aliado"),
        (joined(", ", [N_("wolf"), "wolf"]), "wolf, wolf", "lobo, wolf"),
        (str(InputError("{path}: {problem}", path="wolf", problem=N_("wolf"))), "wolf: wolf", "wolf: lobo"),
        ("the ally", "the ally", "the ally"),
    ],
)
def test_only_a_message_is_translated_and_never_its_plain_values(
    spanish, travel, message, in_english, in_spanish
):
    arrived = travel(message)
    assert (arrived, translate(arrived), english(translate(arrived))) == (in_english, in_spanish, in_english)


@pytest.mark.parametrize("id", ["{who} fell", "{a.__class__}", "{a:999999999}", "{a:.1f}", "{"])
def test_a_stored_message_that_does_not_fit_its_values_stays_in_english(spanish, id):
    assert translate(Message.restored("as it was", id, {"a": "text"})) == "as it was"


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
