"""Fuzzes the readers of files. It needs `pip install atheris`.

    python -m tests.games.engine.fuzz SECONDS FOLDER [READER...]

The time is shared by the readers named, or else by all. Each distinct failure is printed, and its input kept in FOLDER.
"""

import os
import sys
import traceback
import warnings
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(
    include=["ai", "games.engine", "games.lab"], exclude=["ai.rng", "games.engine.kernels.maths"]
):
    import numpy as np

    from ai.conditions import Condition
    from ai.schema import DefinitionError
    from tests.games.engine.readers import READERS, Reader, refusal


def _evaluate(path: Path) -> None:
    with suppress(DefinitionError):
        Condition(path.read_text("latin-1"), ["a"]).holds({"a": np.zeros(2)}, np.ones(2, bool))


def main(seconds: str, folder: Path, names: list[str]) -> None:
    every = READERS | {"condition": Reader("condition", lambda: b"1 <= a / 2.5 < 3 or not -a", _evaluate)}
    readers = [(name, every[name]) for name in names or every]
    corpus, scratch, seen = folder / "corpus", folder / "scratch", set[tuple[str, int | None]]()
    for place in (corpus, scratch):
        place.mkdir(parents=True, exist_ok=True)
    os.environ["MINDFIELD_HOME"] = str(scratch)
    warnings.simplefilter("error", RuntimeWarning)
    for number, (_, reader) in enumerate(readers):
        assert refusal(reader, reader.specimen(), scratch) is None
        (corpus / str(number)).write_bytes(bytes([number]) + reader.specimen())

    def attempt(data: bytes) -> None:
        """The first byte chooses the reader."""
        name, reader = readers[sum(data[:1]) % len(readers)]
        try:
            refusal(reader, data[1:], scratch)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (last.filename, last.lineno) not in seen:
                seen.add((last.filename, last.lineno))
                (kept := folder / f"{name}-{len(seen)}").write_bytes(data[1:])
                print(f"FAILED {kept}: {last.filename}:{last.lineno}: {error!r:.200}", flush=True)

    options = [f"-max_total_time={seconds}", "-seed=1", "-timeout=30", f"-artifact_prefix={folder}{os.sep}"]
    atheris.Setup([sys.argv[0], str(corpus), *options], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:])
