"""Medals, and the list of those that a person holds in a campaign."""

from collections.abc import Collection

from pygame import FRect

from games.engine.campaign import Campaign, Mission
from games.engine.language import translate
from games.engine.storage.user_data import Profile
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import GAP, PAD, Colour


def draw_medal(canvas: Canvas, centre: Point, radius: float, held: bool) -> None:
    """A medal that is held is a full disc, and one that is not is a ring, so colour is not the only cue."""
    if held:
        canvas.circle(theme.WARN, centre, radius)
    else:
        canvas.circle(theme.DISABLED, centre, radius, 1)
    ink = theme.blend(theme.WARN, theme.INK, 0.6) if held else theme.DISABLED
    canvas.sprite(icons.STAR.silhouette(ink), centre, 0.66 * radius)


def draw_medal_row(canvas: Canvas, first: Point, mission: Mission, held: Collection[str]) -> None:
    for place, name in enumerate(mission.medals):
        draw_medal(canvas, (first[0] + 20 * place, first[1]), 8, name in held)


def draw_goals(canvas: Canvas, mission: Mission, held: Collection[str]) -> None:
    """Lists the medals, each with what it asks for, down the whole canvas."""
    step = canvas.height / max(len(mission.medals), 1)
    for place, (name, goal) in enumerate(mission.medals.items()):
        y, radius = (place + 0.5) * step, min(0.4 * step, 16)
        draw_medal(canvas, (radius + 1, y), radius, name in held)
        left, ink = 2 * radius + 12, theme.TEXT if name in held else theme.MUTED
        canvas.text(translate(goal), (left, y), colour=ink, width=canvas.width - left)


def draw_record(canvas: Canvas, campaign: Campaign, profile: Profile, accent: Colour) -> None:
    medals, upcoming = campaign.medals(profile), campaign.next_mission(profile)
    step = canvas.height / len(campaign.missions)
    for place, mission in enumerate(campaign.missions):
        row = FRect(0, place * step, canvas.width, step - 4)
        canvas.panel(row, theme.RAISED, GAP, accent if mission is upcoming else None, 2)
        canvas.text(str(place + 1), (PAD, row.centery), theme.SMALL, theme.MUTED)
        first = row.right - 20 * len(mission.medals)
        canvas.text(translate(mission.title), (44, row.centery), face="bold", width=first - 60)
        draw_medal_row(canvas, (first, row.centery), mission, medals.get(mission.name, ()))
