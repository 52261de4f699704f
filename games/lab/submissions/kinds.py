"""Guesses what a file is meant to be. Whether it works is found out later, by reading it in full."""

import re
from contextlib import suppress
from pathlib import Path

from games.engine.authoring.file_kinds import MAP, RULES
from games.engine.errors import InputError
from games.engine.files import formats
from games.engine.files.formats import Format
from games.engine.python.script import PYTHON, read_script
from games.engine.xml_import.bindings import BINDINGS

XML, NETWORK, REPLAY, EXERCISE = "xml", "network", "replay", "exercise"
UNCLEAR = "?"  # it seems to be meant for us, and reading it will say what is wrong
NOT_BRAINS = (MAP, RULES, BINDINGS, REPLAY, EXERCISE)


def guess_kind(path: Path) -> str:
    """Returns a word such as `fsm` or `map`. It is empty for an essay, a data file or a module with no brain."""
    try:
        source = formats.read(path)
        found = formats.of(source, path)
    except InputError as error:
        is_foreign = isinstance(error, formats.UnknownFormatError) and not formats.claimed_by(path)
        return "" if is_foreign else UNCLEAR
    if found in (Format.NETWORK, Format.ONNX, Format.REPLAY):
        return REPLAY if found is Format.REPLAY else NETWORK
    text = formats.decode(source, path.name)
    if found is Format.XML:
        return XML if re.search(r"(?i)<(FSM_Machine|BT|Agent|root|BehaviorTree)\b", text) else ""
    if found is Format.PYTHON:
        return PYTHON if re.search(r"(?m)^def (decide|control)\b", text) or is_python_brain(source) else ""
    if kind := re.search(r"(?im)^[{\"']*kind[\"']? *: *[\"']?(\w+)", text):
        return kind[1].lower()
    return UNCLEAR if re.search(r"(?im)^[ {\"']*(kind|game|states|tree)[\"']? *:", text) else ""


def is_python_brain(source: bytes) -> bool:
    with suppress(InputError):
        read_script(source, "")
        return True
    return False
