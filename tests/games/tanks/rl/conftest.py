import pytest


@pytest.fixture
def rules(tmp_path):
    """Writes a file of overrides, and returns its path."""

    def rules(text):
        path = tmp_path / "overrides.yaml"
        path.write_text(f"kind: rules\ngame: tanks\n{text}\n")
        return path

    return rules


@pytest.fixture
def brain(tmp_path):
    def brain(name, text):
        (tmp_path / name).write_text(text)
        return str(tmp_path / name)

    return brain
