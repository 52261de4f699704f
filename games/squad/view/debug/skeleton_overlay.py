"""The Bones overlay: one figure's skeleton, close up, beside the weights that its pose is mixed from."""

from pygame import FRect, Vector2

from games.engine.language import tr
from games.squad.view.characters.body_parts import parts_of
from games.squad.view.characters.figures import Figure
from games.squad.view.expressions import face_of
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MUTED, PAD, SMALL, Colour

SIZE = (384, 196)
LEGS, AIMING, OTHERS = theme.GOOD, theme.WARN, theme.WHITE
LINE = 19


def draw(canvas: Canvas, figure: Figure, field: FRect) -> None:
    _draw_bones(canvas, figure, figure.feet, figure.zoom, 1.5)
    box = FRect((0, 0), SIZE)
    box.bottomleft = (field.left + GAP, field.bottom - GAP)
    if box.inflate(60, 60).collidepoint(figure.at):
        box.right = field.right - GAP
    canvas.panel(box, theme.fade(theme.PANEL, 0.94), border=theme.BORDER)
    model, stand = figure.actor.model, canvas.part((box.x + 2, box.y + 2, 200, box.height - 4))
    feet, zoom = Vector2(stand.width / 2, stand.height - 22), min(150 / (model.rig.height + 1.6), 36)
    stand.fill(theme.BORDER, (PAD, feet.y + 4, stand.width - 2 * PAD, 1))
    parts = parts_of(figure.actor.kind, face_of(figure.frame, figure.agent))
    model.draw(stand, parts, feet, zoom, opacity=0.4)
    _draw_bones(stand, figure, feet, zoom, 2.5)
    _draw_weights(canvas.part((box.x + 208, box.y + GAP, box.width - 208 - 12, box.height - GAP)), figure)


def _draw_bones(canvas: Canvas, figure: Figure, feet: Vector2, zoom: float, width: float) -> None:
    model = figure.actor.model
    skeleton = model.rig.skeleton
    colours = {bone: LEGS for foot in skeleton.feet for bone in skeleton.ancestors(foot)[:2]}
    colours |= dict.fromkeys(skeleton.ancestors(skeleton.pointer), AIMING)
    for name, bone in skeleton.bones.items():
        start, end = (feet + model.point(name, along) * zoom for along in (0, 1))
        if bone.parent:
            canvas.line(MUTED, [feet + model.point(bone.parent) * zoom, start])
        canvas.line(colours.get(name, OTHERS), [start, end], width)
        canvas.circle(colours.get(name, OTHERS), start, 1.3 * width)


def _draw_weights(canvas: Canvas, figure: Figure) -> None:
    model = figure.actor.model
    animator = model.animator
    gait = {name: animator.gait.weights.get(name, 0.0) for name in animator.moves.gait}
    postures = {name: weight for name, weight in animator.postures.items() if name}
    layers: tuple[tuple[str, dict[str, float], Colour], ...] = (
        (tr("GAIT  {speed:.1f} legs a second", speed=model.speed), gait, LEGS),
        (tr("STATE"), animator.weights, theme.ACCENT),
        (tr("POSTURE"), postures, figure.feeling.colour),
    )
    y = LINE / 2
    for title, weights, colour in layers:
        canvas.text(title, (0, y), SMALL - 2, MUTED, face="bold")
        for name, weight in sorted(weights.items(), key=lambda item: weights is not gait and -item[1])[:3]:
            y += LINE
            canvas.text(name, (0, y - 1), SMALL)
            canvas.bar((72, y - 4, canvas.width - 72, 8), weight, colour)
        y += LINE + 2
