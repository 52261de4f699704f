"""The answers with which the shipped exercises are tried. The tests and `benchmarks.exercises` share them.

For each exercise, answers/ has the model answer, others/ a right answer that is written differently, and
mistakes/ a list of typical mistakes. A mistake is a change to the model answer.
"""

from pathlib import Path
from typing import NamedTuple

import yaml

ANSWERS = Path(__file__).with_name("answers")


class TypicalMistake(NamedTuple):
    title: str
    changes: dict[str, str]  # each old text, and the new
    question: int  # the one that catches it
    told: str  # some words of that question's feedback


def answer_to(name: str) -> Path:
    return next(ANSWERS.glob(f"{name}.*"))


def other_answer_to(name: str) -> Path:
    return ANSWERS / "others" / answer_to(name).name


def mistakes_in(name: str) -> list[TypicalMistake]:
    path = ANSWERS / "mistakes" / f"{name}.yaml"
    return [TypicalMistake(**each) for each in yaml.safe_load(path.read_bytes())] if path.exists() else []


def altered(name: str, changes: dict[str, str], folder: Path = Path()) -> Path:
    text = answer_to(name).read_text(encoding="utf-8")
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, new)
    path = folder / f"altered{answer_to(name).suffix}"
    path.write_text(text, encoding="utf-8")
    return path
