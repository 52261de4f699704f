"""The thoughts of a brain that is a program: what it remembers, printed and weighed, and how it failed."""

from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

LINES_SHOWN = 8
MOVES_SHOWN = 6


def fault(page: Column, subject: Subject) -> None:
    page.heading(tr("Fault"))
    page.listing(translate(subject.thoughts["fault"]).splitlines(), theme.BAD)


def moves(page: Column, subject: Subject) -> None:
    """The bars run from the worst of these moves to the best, since a score can be on any scale."""
    page.heading(tr("Best moves"))
    best = subject.thoughts["moves"][:MOVES_SHOWN]
    scores = [score for _, score in best]
    worst, top = min(scores), max(scores)
    with page.stable_height(subject.cache, "moves"):
        for place, (label, score) in enumerate(best):
            share = 0.1 + 0.9 * (score - worst) / (top - worst) if 0 < top - worst < 1e300 else 1.0
            page.meter(label, share, f"{score:.3g}", lit=place == 0, label_width=200)


def memory(page: Column, subject: Subject) -> None:
    page.heading(tr("Memory"))
    for name, text in subject.thoughts["memory"].items():
        page.pair(page.row(), name, text)


def printed(page: Column, subject: Subject) -> None:
    page.heading(tr("Printed"))
    page.listing(subject.thoughts["printed"][-LINES_SHOWN:], theme.TEXT)
