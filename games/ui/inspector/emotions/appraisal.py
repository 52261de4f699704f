"""The latest events, and the path that one of them took through the agent's goal graph."""

import functools
from collections.abc import Callable, Mapping

from pygame import FRect, Vector2

from ai.arrays import Json
from ai.emotion.chronicle import EVENTS_KEPT
from ai.messages import N_
from games.engine.language import tr, translate
from games.ui.graphics import theme
from games.ui.graphics.plot import LABEL
from games.ui.graphics.theme import GAP, SMALL, Colour
from games.ui.inspector.emotions.colours import colour_of
from games.ui.inspector.page import LINE, Column
from games.ui.inspector.subject import Subject

BOX, ROW, GUTTER, INLET = 20, 25, 28, 12
ROOM_FOR_FIGURE = 120  # in a narrower box, the name needs it all
PINNED = "pinned"  # the key in `Subject.cache` of the event that was clicked
_LINK_WIDTHS = {"necessary": 2, "sufficient": 2}  # the two that can settle a goal
_LINKS = {
    "necessary": N_("necessary for {goal}"),
    "sufficient": N_("sufficient for {goal}"),
    "facilitating": N_("facilitating for {goal}"),
    "inhibiting": N_("inhibiting for {goal}"),
}
_KINDS = {
    "active": N_("{goal} is an active goal"),
    "interest": N_("{goal} is an interest"),
    "recurring": N_("{goal} is a recurring goal"),
}
_EFFECTS = {  # by whether it is for the better, and whether it is only a prospect
    (True, False): N_("It furthers {goal}."),
    (False, False): N_("It thwarts {goal}."),
    (True, True): N_("It may further {goal}."),
    (False, True): N_("It may thwart {goal}."),
}


def appraisal(page: Column, subject: Subject) -> None:
    affect = subject.thoughts["affect"]
    event = _list_events(page, subject)
    if not affect["graph"]:
        return
    page.heading(tr("Goal graph"), translate(event["cause"]) if event else "")
    boxes = _lay_out(affect["graph"], list(affect["ranks"]), page.row(0))
    page.y = max(box.bottom for box in boxes.values()) + GAP
    if page.shows(FRect(next(iter(boxes.values()))).unionall(list(boxes.values()))):
        _draw_links(page, affect["graph"], boxes, event.get("reached", {}))
        for goal, box in boxes.items():
            _draw_goal(page, goal, subject.goal_name(goal), box, affect, event)
    with page.stable_height(subject.cache, "path"):
        pointer = page.gui.input.pointer(page.canvas)
        pointed = next((goal for goal, box in boxes.items() if box.collidepoint(pointer)), None)
        if pointed or event:
            name = subject.goal_name
            page.note(
                _about_goal(pointed, affect, name) if pointed else _about_path(event, affect["graph"], name)
            )


def _list_events(page: Column, subject: Subject) -> Json:
    """Lists the events, newest first. Returns the one to trace: the one that was clicked, or else the newest."""
    affect, canvas = subject.thoughts["affect"], page.canvas
    types = {emotion["name"]: emotion["type"] for emotion in subject.thoughts["emotions"]}
    events: list[Json] = affect["events"][::-1]
    pinned = subject.cache.get(PINNED)
    traced = next((event for event in events if event == pinned), events[0] if events else {})
    page.heading(tr("Latest events"), tr("click one to trace it") if len(events) > 1 else "")
    bottom = page.y + EVENTS_KEPT * LINE
    for place, event in enumerate(events):
        area = page.row()
        touch = page.gui.area(canvas, area, key=f"Event {place + 1}")
        if touch.chosen:
            subject.cache[PINNED] = None if event == pinned else event
        if not page.shows(area):
            continue
        if event is traced or touch.lit:
            canvas.panel(area.inflate(GAP, 0), theme.RAISED, 6, theme.WHITE if touch.focused else None, 2)
        right, y = area.midright
        for name, change in sorted(event["changes"].items(), key=lambda each: -abs(each[1]))[:2]:
            colour = colour_of(types[name])
            right = canvas.text(f"{change:+.2f}", (right, y), LABEL, colour, "midright", "bold").left - 6
        age = f"{affect['time'] - event['time']:.0f} s"
        canvas.text(age, (area.x + 30, y), LABEL, theme.MUTED, "midright")
        canvas.text(translate(event["cause"]), (area.x + 38, y), SMALL - 1, width=right - area.x - 38)
    page.y = bottom
    return traced


def _lay_out(graph: Json, top_goals: list[str], area: FRect) -> dict[str, FRect]:
    """Puts the top goals on the right. Each other goal goes to the left of those that it serves, near their height."""

    @functools.cache
    def depth(goal: str) -> int:
        return 1 + max(map(depth, graph[goal]["links"]), default=-1)

    goals = [*top_goals, *(goal for goal in graph if goal not in top_goals)]
    columns = [[goal for goal in goals if depth(goal) == each] for each in range(1 + max(map(depth, goals)))]
    gutter = GUTTER if len(columns) <= 2 else GUTTER / (len(columns) - 1)
    width = (area.width - INLET + gutter) / len(columns) - gutter
    height = ROW * max(map(len, columns))
    boxes: dict[str, FRect] = {}

    def mean_y(goal: str) -> float:
        ends = graph[goal]["links"]
        return sum(boxes[end].y for end in ends) / len(ends) if ends else 0

    for number, column in enumerate(columns):
        for place, goal in enumerate(sorted(column, key=mean_y)):
            y = area.y + (place + 0.5) * height / len(column) - BOX / 2
            boxes[goal] = FRect(area.right - width - number * (width + gutter), y, width, BOX)
    return boxes


def _draw_links(page: Column, graph: Json, boxes: Mapping[str, FRect], reached: Mapping[str, float]) -> None:
    for goal in sorted(graph, key=lambda goal: bool(reached.get(goal))):  # the path goes on top
        for end, link in graph[goal]["links"].items():
            effect = reached.get(goal, 0) * (-1 if link == "inhibiting" else 1)
            start, tip = Vector2(boxes[goal].midright), Vector2(boxes[end].midleft)
            colour = _colour(effect) if effect else theme.BORDER
            page.canvas.line(colour, [start, tip], _LINK_WIDTHS.get(link, 1))
            if link == "inhibiting":
                page.canvas.line(colour, [(tip.x - 3, tip.y - 6), (tip.x - 3, tip.y + 6)], 2)
            elif effect:
                page.canvas.arrow(colour, [tip.move_towards(start, 8), tip], 2)


def _draw_goal(page: Column, goal: str, name: str, box: FRect, affect: Json, event: Json) -> None:
    canvas, effect = page.canvas, event.get("reached", {}).get(goal, 0)
    inhibited = goal in event.get("inhibits", ())
    border = theme.BAD if inhibited else _colour(effect) if effect else None
    corner = 4 if affect["graph"][goal]["kind"] == "active" else BOX / 2
    canvas.panel(box, theme.blend(theme.RAISED, border, 0.2) if border else theme.RAISED, corner, border)
    if inhibited or goal in event.get("goals", ()):  # where the event came in
        corners = [(box.x - 10, box.y + 4), (box.x - 2, box.centery), (box.x - 10, box.bottom - 4)]
        canvas.polygon(theme.WARN, corners)
    room, ink = box.width - 12, theme.TEXT if border else theme.MUTED
    if effect and room > ROOM_FOR_FIGURE:
        at = (box.right - 5, box.centery - 1)
        room -= canvas.text(f"{effect:+.2f}", at, LABEL - 1, _colour(effect), "midright").width
    canvas.text(name, (box.x + 7, box.centery - 1), LABEL, ink, width=room)


def _colour(effect: float) -> Colour:
    return theme.GOOD if effect > 0 else theme.BAD


def _links_of(about: Json, name: Callable[[str], str]) -> list[str]:
    return [tr(_LINKS[link], goal=name(end)) for end, link in about["links"].items()]


def _about_goal(goal: str, affect: Json, name: Callable[[str], str]) -> str:
    about, rank = affect["graph"][goal], affect["ranks"].get(goal)
    place = [] if rank is None else [tr("number {rank} in the order", rank=rank) if rank else tr("inhibited")]
    facts = [
        tr(_KINDS.get(about["kind"], _KINDS["active"]), goal=name(goal)),
        *place,
        *_links_of(about, name),
    ]
    return ", ".join(facts) + "."


def _about_path(event: Json, graph: Json, name: Callable[[str], str]) -> str:
    sentences = []
    for goal in event["goals"]:
        if effect := event["reached"][goal]:
            links = ", ".join(_links_of(graph[goal], name))
            named = f"{name(goal)} ({links})" if links else name(goal)
            sentences.append(tr(_EFFECTS[effect > 0, bool(event["prospect"])], goal=named))
    for norm, score in event["norms"].items():
        sentences.append(
            tr("It keeps the norm {norm}.", norm=norm)
            if score > 0
            else tr("It breaks the norm {norm}.", norm=norm)
        )
    sentences += [tr("It inhibits {goal}.", goal=name(goal)) for goal in event["inhibits"]]
    changes = ", ".join(f"{emotion} {change:+.2f}" for emotion, change in event["changes"].items())
    outcome = tr("So: {changes}.", changes=changes) if changes else tr("So no feeling changed.")
    return " ".join([*(sentences or [tr("It bears on none of its own goals.")]), outcome])
