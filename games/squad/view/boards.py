"""The result of a match, and the table of best scores."""

from collections.abc import Callable, Mapping

from pygame import FRect

from games.engine.replay import Replay
from games.engine.storage import Profile
from games.engine.wording import clock
from games.squad import scores
from games.squad.feelings import NAMED_EMOTIONS
from games.squad.rules import ALLY, FRIENDS
from games.squad.traits import NEUTRAL
from games.squad.view import cast
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.theme import GAP, MUTED, PAD, SMALL, Colour

NOTABLE = 0.2  # the share of the time from which a feeling is the story of the match
_STORIES = {
    "contento": "Your ally was glad to fight beside you.",
    "desprecio": "Your ally came to despise you.",
    NEUTRAL: "Your ally kept a level head.",
}


def draw_result(canvas: Canvas, replay: Replay, name: Callable[[int], str]) -> None:
    if not replay.outcomes:
        return
    outcome = replay.outcomes[-1]
    shares = {feeling: outcome.agent_stats[ALLY][f"{feeling}_share"] or 0.0 for feeling in NAMED_EMOTIONS}
    strongest = max(shares, key=shares.__getitem__)
    mood = strongest if shares[strongest] >= NOTABLE else NEUTRAL
    half = (canvas.width - PAD) / 2
    for agent in FRIENDS:
        box = FRect(agent * (half + PAD), GAP, half, 132)
        face = mood if agent == ALLY else NEUTRAL
        _draw_friend(canvas, box, agent, name(agent), face, outcome.agent_stats[agent])

    box = FRect(0, 156, canvas.width, 116)
    canvas.panel(box, theme.RAISED)
    has_feelings = replay.setup.brain_of(ALLY).traits.get("temperament")
    story = _STORIES[mood] if has_feelings else "Your ally felt nothing, whatever you did."
    canvas.text(story, (box.x + PAD, box.y + 24), face="bold")
    lasted = f"You lasted {clock(outcome.stats['seconds'] or 0)}"
    canvas.text(lasted, (box.right - PAD, box.y + 24), colour=MUTED, anchor="midright")
    left, width = box.x + PAD, box.width - 2 * PAD
    parts = {
        "contento": shares["contento"],
        NEUTRAL: 1 - sum(shares.values()),
        "desprecio": shares["desprecio"],
    }
    for (feeling, share), anchor in zip(parts.items(), ("midleft", "center", "midright"), strict=True):
        colour = cast.FEELING_COLOURS.get(feeling, MUTED)
        canvas.fill(colour, (left, box.y + 50, share * width, 20))
        left += share * width
        label = FRect(box.x + PAD, box.y + 80, width, 20)
        canvas.text(f"{feeling} {share:.0%}", getattr(label, anchor), SMALL, colour, anchor, "bold")
    canvas.round_off((box.x + PAD, box.y + 50, width, 20), theme.RAISED, 6)


def _draw_friend(
    canvas: Canvas, box: FRect, agent: int, name: str, face: str, stats: Mapping[str, float | None]
) -> None:
    canvas.panel(box, theme.RAISED)
    canvas.sprite(cast.head(agent, face), (box.x + 64, box.centery + 4), 40)
    left, answered = box.x + 132, stats["help_answered_share"]
    canvas.text(
        name, (left, box.y + 24), theme.LARGE, cast.INKS[agent], face="bold", width=box.right - left - PAD
    )
    rows = {
        "Enemies downed": f"{stats['kills']:.0f}",
        "Times down": f"{stats['falls']:.0f}",
        "Calls answered": "–" if answered is None else f"{answered:.0%}",
    }
    for row, (label, value) in enumerate(rows.items()):
        y = box.y + 56 + 26 * row
        canvas.text(label, (left, y), colour=MUTED)
        canvas.text(value, (box.right - PAD, y), anchor="midright", face="bold")


def draw_best_scores(canvas: Canvas, profile: Profile, accent: Colour) -> None:
    canvas.text("Best scores", (0, 12), colour=MUTED)
    table = scores.best_scores(profile)
    if not table:
        canvas.sprite(cast.head(ALLY), (canvas.width / 2, 140), 40)
        canvas.text("None yet. Your ally is waiting.", (canvas.width / 2, 210), colour=MUTED, anchor="center")
    step = min((canvas.height - 32) / scores.TABLE_LENGTH, 38)
    for place, score in enumerate(table):
        row = FRect(0, 32 + place * step, canvas.width, step - 4)
        canvas.panel(row, theme.RAISED, GAP)
        ink = theme.TEXT if place else accent
        canvas.text(str(score.kills), (48, row.centery - 1), theme.LARGE, ink, "midright", "bold")
        canvas.text(f"{score.ally}, {score.difficulty}", (62, row.centery - 1), SMALL, width=row.width - 200)
        when = f"{clock(score.seconds)}  ·  {score.date}"
        canvas.text(when, (row.right - GAP, row.centery - 1), SMALL, MUTED, "midright")
