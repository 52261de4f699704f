from pathlib import Path

import pytest

from games.engine.authoring import listing
from games.engine.brains.kinds.python import PythonKind
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.python.script import read_script
from tests.games.engine.python.matches import TANKS

SOUND = '"""Añil\nand more.\n\nDetails."""\ndef decide(senses, memory):\n    return "chase"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1\ndef decide(senses, memory)\n    pass", "mine.py:2: not valid Python: expected ':'"),
        ("def decide(senses, memory): pass\nreturn 1", "mine.py:2: not valid Python: 'return' outside"),
        ("def Decide(senses, memory): pass", r"mine.py:1: a Python brain needs `def decide\(senses, memory"),
        ("class Tank:\n    def decide(self, senses): pass", "a Python brain needs"),
        ("", "a Python brain needs"),
        ("\ndef control(view): pass", r"mine.py:2: it must take two arguments: `def control\(view, memory"),
        ("GAME = 'hexwar'\n" + SOUND, "its GAME is 'hexwar', not 'tanks'"),
        ("x = " + "-" * 50_000 + "1", "mine.py:1: not valid Python"),
        ("abc\0def", "not a text file"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_a_brain_is_refused(write, text, message):
    path = Path(write(""))
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        load_brain(TANKS, str(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_the_same_however_it_was_saved(encoding):
    script = read_script(SOUND.replace("\n", "\r\n").encode(encoding), "mine.py")
    assert (script.about, script.function, script.line) == ("Añil and more.", "decide", 5)


def test_reading_runs_nothing(write, tmp_path):
    path = write(f"open({str(tmp_path / 'ran')!r}, 'w')\n{SOUND}")
    assert PythonKind().file_warnings(TANKS, load_brain(TANKS, path).source, path) == []
    assert not (tmp_path / "ran").exists()


def test_its_files_include_the_modules_beside_it(write):
    module, path = write("", "gunnery.py"), write("import math\nfrom gunnery import decide")
    assert load_brain(TANKS, path).files == (path, module)


def test_the_users_folder_offers_brains_but_not_their_modules(home):
    (folder := home / "tanks" / "brains").mkdir(parents=True)
    (folder / "Mine.py").write_text(SOUND, encoding="utf-8")
    (folder / "_gunnery.py").write_text("")
    assert "_gunnery" not in folders.named_files("tanks", "brains")
    assert ("mine", "python", "Añil and more.") in [(i.name, i.kind, i.about) for i in listing.brains(TANKS)]


MISSPELT = b"""
def decide(s, memory):
    def label():
        return "no skill"
    skills = ["Chase"] + (["aimm"] if s.visable else [])
    if memory.get("mood") == "cross":
        skills.append("fier")
        return "turn_" + memory["side"]
    return skills
def near(senses):
    return senses.distanse < 5 and senses._asdict()
"""


def test_misspelt_senses_and_skills_are_warned_of_and_other_words_are_not():
    assert PythonKind().file_warnings(TANKS, MISSPELT, "mine.py") == [
        "mine.py:5: unknown sense 'visable'; did you mean 'visible'?",
        "mine.py:5: unknown skill 'aimm'; did you mean 'aim'?",
        "mine.py:7: unknown skill 'fier'; did you mean 'fire'?",
        "mine.py:11: unknown sense 'distanse'; did you mean 'distance'?",
    ]
