"""The tree of an alpha-beta search: its candidate turns, the replies to each, and what it pruned."""

from pygame import FRect

from ai.arrays import Json
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.theme import GAP, SMALL
from games.ui.inspector.page import MARK, Column, draw_mark
from games.ui.inspector.subject import Subject

ROW, INDENT, VALUE, BOX = 18, 18, 70, 7
SIGNS = {"exact": "", "lower": ">= ", "upper": "<= "}


def game_tree(page: Column, subject: Subject) -> None:
    root = subject.thoughts["game_tree"]
    page.heading(tr("Game tree"), tr("turns ahead: {depth}", depth=root["depth"]))
    with page.stable_height(subject.cache, "game_tree"):
        page.note(_verdict(root), theme.WARN)
        for name, turn in root["children"]:
            _draw_turn(page, name, turn, is_chosen=name == root["best"])
        if root["depth"] > 2:
            page.note(tr("Boxes are the turns after a reply. Red ones were pruned."))


def _verdict(root: Json) -> str:
    name, value = root["best"], f"{root['value']:+.1f}"
    if reply := dict(root["children"])[name]["best"]:
        text = tr("It plays “{turn}”, which is worth {value} even after the best reply, “{reply}”.")
        return text.format(turn=name, value=value, reply=reply)
    return tr("It plays “{turn}”, which is worth {value}. It has tried no reply.", turn=name, value=value)


def _draw_turn(page: Column, name: str, turn: Json, is_chosen: bool) -> None:
    """Draws one of the player's candidates, and below it the rival's replies."""
    canvas, area = page.canvas, page.row()
    if page.shows(area):
        fill = theme.blend(theme.RAISED, page.accent, 0.16 * is_chosen)
        canvas.panel(area.inflate(GAP, -2), fill, 5, page.accent if is_chosen else None)
        _draw_node(page, area, name, turn, is_best=is_chosen)
    for reply, node in turn["children"]:
        if page.shows(row := _branch(page)):
            _draw_node(page, row, reply, node, is_best=reply == turn["best"])
            _draw_boxes(page, row, node)
    if turn["pruned"] and page.shows(row := _branch(page)):
        draw_mark(canvas, (row.x + 6, row.centery), False)
        text = tr("pruned: {moves}", moves=", ".join(turn["pruned"]))
        canvas.text(text, (row.x + MARK - 4, row.centery), SMALL - 2, theme.BAD, width=row.width - MARK)


def _branch(page: Column) -> FRect:
    """Draws the edge that leads to the next row, and returns the rest of that row."""
    area = page.row(ROW)
    if page.shows(area):
        x = area.x + 5
        page.canvas.fill(theme.DISABLED, (x, area.top, 1, ROW))
        page.canvas.fill(theme.DISABLED, (x, area.centery, INDENT - GAP, 1))
    return FRect(area.x + INDENT, area.y, area.width - INDENT, area.height)


def _draw_node(page: Column, area: FRect, name: str, node: Json, is_best: bool) -> None:
    canvas, middle = page.canvas, area.centerx - GAP
    ink, face = (theme.TEXT, "bold") if is_best else (theme.MUTED, "regular")
    canvas.text(name, area.midleft, SMALL - 1, ink, face=face, width=middle - area.x - GAP)
    if node["from_table"]:
        room = area.right - VALUE - middle
        canvas.text(tr("seen before"), (middle, area.centery), SMALL - 2, theme.MUTED, width=room)
    value = f"{SIGNS[node['bound']]}{node['value']:+.1f}"
    canvas.text(value, area.midright, SMALL - 1, ink, "midright", face, VALUE)


def _draw_boxes(page: Column, area: FRect, node: Json) -> None:
    colours = [page.accent] * node["tried"] + [theme.BAD] * len(node["pruned"])
    left = area.centerx - GAP
    step = min(BOX + 3, (area.right - VALUE - left) / max(len(colours), 1))
    for place, colour in enumerate(colours):
        page.canvas.fill(colour, (left + place * step, area.centery - BOX / 2, step - 3, BOX))
