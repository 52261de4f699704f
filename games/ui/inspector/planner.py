"""A planner's thoughts: its goals, its plan and those that it rejected, its actions and its facts."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from games.engine.brains.kind import Part
from games.engine.brains.kinds.goap import action_part
from games.engine.language import tr, translate
from games.ui.graphics import icons, theme
from games.ui.graphics.theme import GAP, SMALL
from games.ui.inspector.conditions import number
from games.ui.inspector.page import LINE, MARK, Column, draw_mark
from games.ui.inspector.part_rows import part_row
from games.ui.inspector.subject import Subject

NAME, NUMBER, REASON = 122, 34, 84  # the widths of columns


def planner(page: Column, subject: Subject) -> None:
    thoughts, facts = subject.thoughts, subject.outline["facts"]
    state = {name: digit == "1" for name, digit in zip(facts, thoughts["state"], strict=True)}
    page.heading(tr("Goals"), tr("by priority"))
    for name in subject.outline["goals"]:
        _draw_goal(page, subject, name)
    with page.stable_height(subject.cache, "plan"):
        _draw_plan(page, subject)
        page.note(translate(thoughts["why"]), theme.WARN)
        _draw_rejected(page, subject)
    page.heading(tr("Actions"), tr("what each lacks, and its cost now"))
    for name in subject.outline["actions"]:
        _draw_action(page, subject, name, state)
    page.heading(tr("Facts"))
    for name, condition in facts.items():
        page.condition(
            name, "" if condition == name else condition, state[name], subject.values, subject.parameters
        )


def _draw_goal(page: Column, subject: Subject, name: str) -> None:
    canvas, area, thoughts = page.canvas, page.row(), subject.thoughts
    priority, is_pursued = thoughts["priorities"][name], name in thoughts["goals"][:1]
    full = subject.cache["highest_priority"] = max(subject.cache.get("highest_priority", 1), priority)
    part_row(page, subject, area, Part(name), is_pursued)
    if not page.shows(area):
        return
    ink, face = (theme.TEXT, "bold") if is_pursued else (theme.MUTED, "regular")
    reason = tr("pursued") if is_pursued else translate(thoughts["passed_over"][name])
    bar = FRect(area.x + NAME, area.centery - 4, area.width - NAME - NUMBER - REASON, 8)
    canvas.text(name, area.midleft, SMALL, ink, face=face, width=NAME - 4)
    if bar.width > GAP:
        canvas.bar(bar, priority / full, page.accent if is_pursued else theme.MUTED)
        canvas.text(
            number(priority), (bar.right + NUMBER, area.centery), SMALL - 1, ink, "midright", width=NUMBER
        )
    canvas.text(reason, area.midright, SMALL - 1, ink, "midright", width=REASON - GAP)


def _draw_plan(page: Column, subject: Subject) -> None:
    """Draws each step with the effects that it should have, and its cost."""
    canvas, steps, now = page.canvas, subject.thoughts["plan"], subject.thoughts["step"]
    page.heading(tr("Plan"), tr("cost {cost}", cost=_total(steps)) if steps else "")
    for place, (name, cost) in enumerate(steps):
        area = page.row()
        if not page.shows(area):
            continue
        mark, ink = (area.x + 6, area.centery), theme.TEXT if place >= now else theme.MUTED
        if place == now:
            canvas.panel(area.inflate(GAP, -1), theme.blend(theme.RAISED, page.accent, 0.16), 5, page.accent)
            canvas.sprite(icons.PLAY.silhouette(page.accent), mark, 5)
        else:
            draw_mark(canvas, mark, place < now or None)
        _draw_columns(
            page, area, name, ", ".join(subject.outline["actions"][name]["effects"]), cost, ink, theme.GOOD
        )


def _draw_rejected(page: Column, subject: Subject) -> None:
    if not subject.thoughts["plan"]:
        return
    page.heading(tr("Rejected plans"), tr("when it planned"))
    for steps in subject.thoughts["rejected"]:
        area, text = page.row(0), " › ".join(name for name, _ in steps)
        page.canvas.text(_total(steps), (area.right, area.y + LINE / 2), SMALL - 1, theme.MUTED, "midright")
        page.y = page.canvas.paragraph(text, area.topleft, area.width - NUMBER - GAP, SMALL, theme.MUTED)
    if not subject.thoughts["rejected"]:
        page.note(tr("It found no other way to this goal."))


def _draw_action(page: Column, subject: Subject, name: str, state: Mapping[str, bool]) -> None:
    area, is_running = page.row(), name in subject.thoughts["goals"][1:]
    part_row(page, subject, area, action_part(name, subject.outline), is_running)
    if not page.shows(area):
        return
    preconditions = subject.outline["actions"][name]["preconditions"]
    lacking = [fact for fact in preconditions if state[fact.removeprefix("not ")] == fact.startswith("not ")]
    draw_mark(page.canvas, (area.x + 6, area.centery), not lacking)
    ink = theme.MUTED if lacking else theme.TEXT
    _draw_columns(page, area, name, ", ".join(lacking), subject.thoughts["costs"][name], ink, theme.BAD)


def _draw_columns(
    page: Column, area: FRect, name: str, facts: str, cost: float, ink: theme.Colour, facts_ink: theme.Colour
) -> None:
    canvas, right = page.canvas, area.right - NUMBER - 4
    label = canvas.text(name, (area.x + MARK, area.centery), SMALL, ink, width=right - area.x - MARK)
    if facts and (room := right - label.right - GAP) > NUMBER:
        canvas.text(facts, (label.right + GAP, area.centery), SMALL - 2, facts_ink, width=room)
    canvas.text(f"{cost:g}", area.midright, SMALL - 1, ink, "midright", width=NUMBER)


def _total(steps: Sequence[tuple[str, float]]) -> str:
    return f"{sum(cost for _, cost in steps):g}"
