"""What a brain that searches has planned for its turn, and what else it weighed for the present move."""

from ai.messages import N_
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

STEPS_SHOWN = 5
TURN_ENDED = N_(
    "It has ended its turn. To see it think, freeze time (P) before its next turn, "
    "and then step through its moves (the . key)."
)


def search(page: Column, subject: Subject) -> None:
    thoughts = subject.thoughts["search"]
    page.heading(tr("Moves weighed"), tr("what each gains by itself"))
    with page.stable_height(subject.cache, "options"):
        best = max((option["gain"] for option in thoughts["options"]), default=0)
        for number, option in enumerate(thoughts["options"], 1):
            label, gain = f"{number}  {translate(option['label'])}", option["gain"]
            page.meter(label, gain / best if gain > 0 else 0, f"{gain:+.1f}", number == 1, label_width=250)
        if not thoughts["options"]:
            page.note(tr(TURN_ENDED))
        elif thoughts["options"][0]["gain"] < best:
            page.note(tr("The first gains less now, but leads to a better turn."))

    done, budget = thoughts["simulated"], subject.outline["budget"]
    page.heading(tr("Plan"), tr("{done:,} of {budget:,} moves simulated", done=done, budget=budget))
    steps, now = [*thoughts["plan"], N_("end the turn")], thoughts["step"]
    first = max(min(now - STEPS_SHOWN // 2, len(steps) - STEPS_SHOWN), 0)
    with page.stable_height(subject.cache, "plan"):
        for number, label in list(enumerate(steps))[first : first + STEPS_SHOWN]:
            area, ink = page.row(), theme.TEXT if number >= now else theme.MUTED
            if number == now:
                page.canvas.panel(area.inflate(theme.GAP, 0), theme.RAISED, 6)
            page.canvas.text(translate(label), area.midleft, theme.SMALL, ink, width=area.width - 64)
            place = tr("{page} of {pages}", page=number + 1, pages=len(steps))
            page.canvas.text(place, area.midright, theme.SMALL - 2, theme.MUTED, "midright")
