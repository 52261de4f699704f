from contextlib import contextmanager

from games.engine.language import current_language, set_language


@contextmanager
def using_language(language):
    before = current_language()
    set_language(language)
    try:
        yield
    finally:
        set_language(before)
