"""A state machine's thoughts: its diagram, its stack, and how near each way out is to being taken."""

from ai.arrays import Json
from games.engine.brains.kinds.machine import innermost, short_name, truths
from games.engine.language import tr, translate
from games.ui.graphics import icons, theme
from games.ui.graphics.theme import GAP, PAD
from games.ui.inspector import conditions
from games.ui.inspector.machine.diagram import Diagram, diagram_for
from games.ui.inspector.machine.layout import ANY
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

TIME_IN_STATE = "time_in_state"
MARK = 20  # the width of the tick or cross


def machine(page: Column, subject: Subject) -> None:
    thoughts, diagram = subject.thoughts, diagram_for(page, subject)
    page.heading(tr("Machine"), tr("click a state to pause on it"))
    diagram.draw(page, subject)
    with page.steady(subject.kept, "why"):
        page.note(translate(thoughts["why"]), theme.WARN)
    if diagram.has_stack:
        page.pair(
            page.row(), tr("Stack, to be resumed"), " › ".join(thoughts.get("stack", ())) or tr("empty")
        )
    with page.steady(subject.kept, "ways"):
        _draw_ways_out(page, subject, diagram)


def _draw_ways_out(page: Column, subject: Subject, diagram: Diagram) -> None:
    """Those of the active states in the order of trying, or else those of the state pointed at."""
    ages, pointed = subject.thoughts["states"], diagram.pointed
    groups = {name: diagram.states[name]["transitions"] for name in ([pointed] if pointed else ages)}
    if not pointed:
        groups = {ANY: subject.outline["any"]} | groups
    groups = {owner: ways for owner, ways in groups.items() if ways}
    for owner, ways in groups.items():
        age = float(ages.get(owner or innermost(ages)[0], 0))
        latency, waited = diagram.states.get(owner, {}).get("latency"), subject.thoughts.get("waiting", {})
        remark = (
            tr("held for {held:.1f} of {latency:g}", held=waited.get(owner, 0), latency=latency)
            if latency
            else ""
        )
        page.heading(tr("From {state}", state=owner) if owner else tr("From any state"), remark)
        values = subject.values | {TIME_IN_STATE: age}
        for way, holds in zip(ways, truths(subject.thoughts, owner, ways, values), strict=False):
            _draw_way(page, way, values, holds)
    if not groups:
        page.heading(tr("From {state}", state=pointed or ", ".join(innermost(ages))))
        page.note(tr("It has no way out of its own."))


def _draw_way(page: Column, way: Json, values: dict[str, float], holds: bool | None) -> None:
    canvas = page.canvas
    remarks = ["push"] * way["push"] + [tr("{chance:.0%} chance", chance=way["chance"])] * (way["chance"] < 1)
    title = (
        tr("to {state}", state=short_name(way["to"]))
        if way["to"]
        else tr("stay" if way["stay"] else "resume")
    )
    width = canvas.width - 2 * PAD - MARK
    indent = min(canvas.text_width(title, conditions.SIZE, "bold"), width) + GAP
    text = way["when"] + (f" · {', '.join(remarks)}" if remarks else "")
    pieces = conditions.typeset(text, way["when"], width, canvas.scale, indent)
    area = page.row(conditions.height(pieces) + 3)
    if not page.shows(area):
        return
    y = area.y + conditions.LINE / 2
    if holds:
        canvas.panel(area.inflate(GAP, -1).move(0, -1), theme.blend(theme.PANEL, theme.GOOD, 0.14), 5)
    if holds is None:
        canvas.circle(theme.MUTED, (area.x + 6, y + 1), 2)
    else:
        icon, colour = (icons.TICK, theme.GOOD) if holds else (icons.CROSS, theme.BAD)
        canvas.sprite(icon.silhouette(colour), (area.x + 6, y + 1), 6 if holds else 5)
    canvas.text(title, (area.x + MARK, y), conditions.SIZE, face="bold", width=width)
    conditions.draw(canvas, (area.x + MARK, area.y), pieces, values, theme.TEXT if holds else theme.MUTED)
