"""One function for each kind of thought. Each is given a page, an agent's thoughts and its brain's outline."""

from collections.abc import Callable

from pygame import FRect

from ai.arrays import Json
from games.ui import icons, theme
from games.ui.inspector.page import LINE, Page
from games.ui.theme import GAP, SMALL

INDENT = 12
OUTPUTS_SHOWN = 4

_STATUS_LOOKS = {"S": (theme.GOOD, icons.TICK), "F": (theme.BAD, icons.CROSS), "R": (theme.WARN, icons.PLAY)}


def machine(page: Page, thoughts: Json, outline: Json) -> None:
    page.heading("State")
    names = [state["name"] for state in outline["states"]]
    page.pills(names, [name == thoughts["state"] for name in names])
    page.note(thoughts["why"])
    ways = [*outline["any"], *outline["states"][names.index(thoughts["state"])]["transitions"]]
    page.heading("Ways out")
    # Room for the state with the most, so that what follows does not jump about.
    most = len(outline["any"]) + max(len(state["transitions"]) for state in outline["states"])
    bottom = page.y + min(most, 6) * 2 * LINE
    for way in ways:
        page.canvas.text(
            f"to {way['to']}", page.row().midleft, SMALL, face="bold", width=page.canvas.width - 32
        )
        page.note(f"when {way['when']}")
    if not ways:
        page.note("None: it stays in this state.")
    page.y = max(page.y, bottom)


def tree(page: Page, thoughts: Json, outline: Json) -> None:
    page.heading("Tree")
    canvas = page.canvas
    for node, status in zip(outline["nodes"], thoughts["nodes"], strict=True):
        left = min(node["depth"], 12) * INDENT
        lines = canvas.wrap(node["label"], canvas.width - 2 * theme.PAD - left - 20, SMALL - 1)
        area = page.row((LINE - 3) * len(lines))
        if not page.shows(area):
            continue
        for depth in range(min(node["depth"], 12)):
            canvas.fill(theme.RAISED, (area.x + depth * INDENT + 6, area.y, 1, area.height))
        x, y = area.x + left, area.y + (LINE - 3) / 2
        colour, icon = _STATUS_LOOKS.get(status, (theme.blend(theme.PANEL, theme.MUTED, 0.7), None))
        if icon:
            canvas.sprite(icon.silhouette(colour), (x + 6, y), 6)
        else:
            canvas.circle(colour, (x + 6, y), 2)
        for i, line in enumerate(lines):
            canvas.text(line, (x + 18, y + i * (LINE - 3)), SMALL - 1, colour)


def network(page: Page, thoughts: Json, outline: Json) -> None:
    page.heading("Network")
    page.note("Layers of " + ", ".join(map(str, outline["layers"])))
    for (channel, skills), percents in zip(outline["outputs"].items(), thoughts["outputs"], strict=True):
        page.heading(f"Output: {channel}")
        ranked = sorted(zip(percents, ["none", *skills], strict=True), key=lambda pair: -pair[0])
        for place, (percent, name) in enumerate(ranked[:OUTPUTS_SHOWN]):
            page.meter(name, percent / 100, f"{percent}%", lit=place == 0)


def goals(page: Page, thoughts: Json, outline: Json) -> None:
    stack = thoughts["goals"]
    if order := thoughts.get("goal_order"):
        page.heading("Goal order")
        page.pills(order, [name in stack[:1] for name in order])
    page.heading("Goal stack")
    bottom = page.y + 4 * LINE
    for depth, name in enumerate(stack):
        area, last = page.row(), depth == len(stack) - 1
        x = area.x + depth * INDENT
        page.canvas.sprite(icons.CHEVRON.silhouette(page.accent), (x + 5, area.centery), 5)
        page.canvas.text(
            name, (x + 16, area.centery), SMALL, face="bold" if last else "regular", width=area.width
        )
    page.y = max(page.y, bottom)


def emotions(page: Page, thoughts: Json, outline: Json) -> None:
    page.heading("Emotions")
    for emotion in thoughts["emotions"]:
        bar = page.meter(emotion["name"], emotion["level"], f"{emotion['level']:.2f}", emotion["active"])
        page.canvas.fill(theme.TEXT, FRect(bar.x + bar.width * emotion["threshold"] - 1, bar.y - 3, 2, 14))
    if thoughts.get("cause"):
        page.note(thoughts["cause"])


def why(page: Page, thoughts: Json, outline: Json) -> None:
    if "state" not in thoughts:  # a machine shows it under its states
        page.y += GAP
        page.note(thoughts["why"])


def facts(page: Page, thoughts: Json, outline: Json) -> None:
    page.heading("Situation")
    for label, value in thoughts["facts"].items():
        page.pair(page.row(), label, str(value))


SECTIONS: dict[str, Callable[[Page, Json, Json], None]] = {
    "emotions": emotions,
    "state": machine,
    "nodes": tree,
    "outputs": network,
    "goals": goals,
    "why": why,
    "facts": facts,
}
"""By the key in an agent's thoughts that each one shows."""
