import ast
import gc

from ai.decoding import parse_python


def test_parsing_survives_another_parse_that_a_collection_lets_in():
    """In the window, a collection gives another thread its turn, and that may be reading a condition."""

    def interrupt(*_):
        ast.parse("1")

    threshold = gc.get_threshold()
    gc.callbacks.append(interrupt)
    gc.set_threshold(50)
    try:
        tree = parse_python("x = [1, 2]\n" * 200)
    finally:
        gc.set_threshold(*threshold)
        gc.callbacks.remove(interrupt)
    assert len(tree.body) == 200 and gc.isenabled()
