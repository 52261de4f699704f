"""Writes the fingerprints of the model answers, by which a class's report knows a copy of one."""

import json

from games.app.catalogue import load_game
from games.lab.exercises.answers import read_work
from games.lab.exercises.copies import MODEL_FINGERPRINTS, fingerprint
from games.lab.exercises.definition import load_exercise
from tests.games.lab.exercises.course import ANSWERS


def model_fingerprints() -> dict[str, str]:
    found = {}
    for path in sorted([*ANSWERS.glob("*.*"), *ANSWERS.glob("others/*.*")]):
        exercise = load_exercise(path.stem)
        game = load_game(exercise.game)
        found[path.relative_to(ANSWERS).as_posix()] = fingerprint(game, read_work(game, exercise, str(path)))
    return found


if __name__ == "__main__":
    MODEL_FINGERPRINTS.write_text(json.dumps(model_fingerprints(), indent=2) + "\n", encoding="utf-8")
