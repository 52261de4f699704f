import textwrap

import pytest

from tests.games.engine.python.processes import left_running


@pytest.fixture
def write(tmp_path):
    """Writes a brain, and returns its path."""

    def write(text, name="mine.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture(autouse=True)
def no_process_is_left():
    yield
    assert left_running() == []
