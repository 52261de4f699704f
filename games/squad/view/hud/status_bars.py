"""Draws the bands above and below the field: both friends, the score, and the ally's goals and emotions."""

from collections.abc import Callable

from pygame import FRect

from ai.arrays import Json
from games.engine.frame import Frame
from games.engine.language import tr, translate, trn
from games.engine.replay.descriptions import clock
from games.squad.rules import ALLY, FRIENDS, PLAYER, SEATS, TICK, Rules
from games.squad.run.records import UPGRADES
from games.squad.view import colours, names, props
from games.squad.view.characters import faces
from games.squad.view.expressions import expression_of, face_of, feeling_of
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MUTED, SMALL

TOP, BOTTOM = 80, 30
SCORE_WIDTH, WIDEST = 120, 1120
MOST_FEELINGS = 3


def field(canvas: Canvas) -> FRect:
    """Returns the part of the canvas between the two bands."""
    return FRect(0, TOP, canvas.width, canvas.height - TOP - BOTTOM)


def draw(
    canvas: Canvas,
    frame: Frame,
    rules: Rules,
    limit: float | None,
    name: Callable[[int], str],
    stage_points: int | None,
) -> None:
    """`limit` is how many seconds the round may last. The `stage_points` are added to the kills."""
    canvas.fill(theme.BACKGROUND, (0, 0, canvas.width, TOP))
    canvas.fill(theme.BACKGROUND, (0, canvas.height - BOTTOM, canvas.width, BOTTOM + 1))
    width = min(canvas.width - 2 * GAP, WIDEST)
    left, card = (canvas.width - width) / 2, (width - SCORE_WIDTH - 3 * GAP) / 3
    boxes = []
    for part in (card, SCORE_WIDTH, card, card):
        boxes.append(FRect(left, 6, part, TOP - 12))
        canvas.panel(boxes[-1])
        left += part + GAP
    player, score, ally, feelings = boxes
    _draw_friend(canvas, player, frame, PLAYER, name(PLAYER), rules)
    _draw_friend(canvas, ally, frame, ALLY, name(ALLY), rules)
    _draw_feelings(canvas, feelings, frame.thoughts[ALLY].get("emotions", []))

    kills = sum(int(frame["kills"][friend]) for friend in FRIENDS)
    seconds = limit - frame.tick * TICK if limit else frame.tick * TICK
    if stage_points is None:
        count = canvas.text(str(kills), (score.centerx + 12, score.y + 24), 34, anchor="center", face="bold")
        canvas.sprite(props.SKULL, (count.left - 15, score.y + 26), 10)
    else:
        points = kills + stage_points
        canvas.text(str(points), (score.centerx, score.y + 17), 26, anchor="center", face="bold")
        canvas.text(trn("point", "points", points), (score.centerx, score.y + 38), SMALL - 1, anchor="center")
    label = tr("{time} left", time=clock(max(seconds, 0))) if limit else clock(seconds)
    canvas.text(label, (score.centerx, score.y + 55), SMALL, MUTED, "center")
    _draw_mind(canvas, FRect(player.x, canvas.height - BOTTOM, width, BOTTOM), frame)


def _draw_friend(canvas: Canvas, box: FRect, frame: Frame, agent: int, name: str, rules: Rules) -> None:
    energy, ammo, full = int(frame["energy"][agent]), int(frame["ammo"][agent]), rules.bodies.friend.ammo
    if (feeling := feeling_of(frame, agent)[1]).name:
        canvas.panel(box, theme.blend(theme.PANEL, feeling.colour, 0.14), border=feeling.colour)
    canvas.sprite(faces.head(agent, face_of(frame, agent)), (box.x + 38, box.centery + 3), 24)
    left, right = box.x + 76, box.right - 12
    room = right - left - 48
    if canvas.text_width(name, face="bold") > room:
        name = tr(names.KINDS[SEATS[agent]])  # "Ally" says more than "Emotional…"
    canvas.text(name, (left, box.y + 15), theme.BODY, colours.INKS[agent], face="bold", width=room)
    kills = canvas.text(str(frame["kills"][agent]), (right, box.y + 15), anchor="midright", face="bold")
    canvas.sprite(props.SKULL, (kills.left - 12, box.y + 16), 7)
    gauges = (
        (
            props.ENERGY,
            round(energy * _armour(frame, agent, rules)),
            energy / 100,
            theme.GOOD,
            energy < rules.weak_below,
        ),
        (props.AMMO, ammo, ammo / full, props.BRASS, ammo / full <= rules.short_of_ammo),
    )
    for row, (icon, amount, share, colour, low) in enumerate(gauges):
        y = box.y + 37 + 18 * row
        canvas.sprite(icon, (left + 7, y), 9)
        canvas.bar((left + 20, y - 4, right - left - 52, 8), share, theme.BAD if low else colour)
        canvas.text(str(amount), (right, y - 1), SMALL, theme.BAD if low else theme.TEXT, "midright")


def _armour(frame: Frame, agent: int, rules: Rules) -> float:
    """A frame has energy in per cent. A run's armour multiplies the figure that is shown."""
    if "upgrades" not in frame.arrays:
        return 1
    name = "armour" if agent == PLAYER else "ally_armour"
    return float(1 + int(frame["upgrades"][UPGRADES.index(name)]) * getattr(rules.of_run.upgrades, name))


def _draw_feelings(canvas: Canvas, box: FRect, emotions: list[Json]) -> None:
    """Draws each emotion's level and threshold. If there are many, it picks those nearest to their thresholds."""
    if not emotions:
        canvas.text(tr("This ally feels nothing"), box.center, SMALL, MUTED, "center", width=box.width - GAP)
    stirring = sorted((it for it in emotions if it["level"]), key=lambda it: it["threshold"] - it["level"])
    strongest = [*(it for it in emotions if it["active"]), *(it for it in stirring if not it["active"])]
    strongest += [it for it in emotions if it not in strongest]
    shown = [emotion for emotion in emotions if emotion in strongest[:MOST_FEELINGS]]
    step, room = min((box.height - 4) / max(len(shown), 1), 30), box.width - 28
    for row, emotion in enumerate(shown):
        y = box.centery + step * (row - (len(shown) - 1) / 2)
        colour, active = expression_of(emotion["type"]).colour, emotion["active"]
        if active:
            light = FRect(box.x + 5, y - step / 2 + 1, box.width - 10, step - 2)
            canvas.panel(light, theme.blend(theme.PANEL, colour, 0.2), 7)
        ink, face = (colour, "bold") if active else (MUTED, "regular")
        name = canvas.text(
            names.label(emotion["name"]), (box.x + 14, y - 5), SMALL, ink, face=face, width=room
        )
        right = box.right - 14
        if gloss := names.GLOSSES.get(emotion["name"]):
            width = room - name.width - GAP
            right = canvas.text(tr(gloss), (right, y - 5), SMALL - 2, ink, "midright", width=width).left
        track = FRect(box.x + 14, y + 4, room, step / 5)
        canvas.bar(track, emotion["level"], colour if active else theme.blend(colour, theme.PANEL, 0.4))
        tick, note = track.x + emotion["threshold"] * room, tr("starts here")
        canvas.fill(theme.TEXT, (tick - 1, track.y - 2, 2, track.height + 4))
        half = canvas.text_width(note, SMALL - 3) / 2 + GAP
        if not active and name.right + 2 * half < right and name.right < tick < right:
            at = (min(max(tick, name.right + half), right - half), y - 6)
            canvas.text(note, at, SMALL - 3, anchor="center")


def _draw_mind(canvas: Canvas, band: FRect, frame: Frame) -> None:
    """Draws the ally's goal stack on the left, and the cause of its emotion on the right."""
    thoughts, y, room = frame.thoughts[ALLY], band.centery - 1, band.width - 2 * GAP
    if cause := translate(thoughts.get("cause", "")):
        feeling, (_, colour) = feeling_of(frame, ALLY)
        if feeling:
            text = tr("{feeling}, because {cause}", feeling=names.label(feeling), cause=cause)
        else:
            text = tr("Lately: {cause}", cause=cause)
        written = canvas.text(text, (band.right - GAP, y), SMALL, colour, "midright", width=room / 2)
        room -= written.width + GAP
    if goals := thoughts.get("goals"):
        label = canvas.text(tr("Ally:"), (band.x + GAP, y), SMALL, colours.INKS[ALLY], face="bold")
        stack = "  ›  ".join(map(names.label, goals))
        canvas.text(stack, (label.right + GAP, y), SMALL, width=room - label.width - GAP)
