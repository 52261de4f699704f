"""Explains the Python errors that beginners meet most, whatever the exercise."""

import re

_SLIPS = {  # a pattern in the error, and its usual cause
    "still running after": "A loop or a recursion may never end. Does each pass bring it nearer to stopping?",
    "RecursionError": "A function calls itself for ever. Check the case in which it should stop.",
    "'NoneType'": "Something is None. A function that ends without `return` gives None.",
    "'(method|function|builtin_function_or_method)'": "A function or a method is used without calling it. Add ().",
    r"(max|min)\(\) .*empty": "The list is empty. Test for that first, and check that each method is called with ().",
    "unhashable type": "A list, a set or a dict cannot be a key, or be kept in a set. Use a tuple or a frozenset.",
    "'[<>]=?' not supported": "These two things have no order. In a heap, put a counter before them.",
    "can't multiply sequence": "A text is used as a number. A loop over a dict gives its keys, not its values.",
    r"KeyError: \d+$": "A dict is used as a list. `list(table)` gives its keys, which `random.choice` can pick from.",
    "UnboundLocalError": "A variable is read before it has a value. Give it one before the loop or the `if`.",
    "ZeroDivisionError": "It divides by zero. Treat that case by itself first.",
}


def likely_slip(error: str) -> str:
    return next((cause for pattern, cause in _SLIPS.items() if re.search(pattern, error)), "")
