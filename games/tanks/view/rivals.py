"""What the campaign adds to a match: a rival's look, its line, its rings, and the medals at the end."""

from pygame import FRect, Vector2

from games.engine.campaign import Mission
from games.engine.files import shown_names
from games.engine.language import tr, translate, trn
from games.engine.replay import Replay
from games.engine.setup import Setup
from games.tanks.campaign.definition import MissionDefinition, load_missions
from games.tanks.campaign.progress import PLAYER, is_shipped, judge
from games.tanks.view import portraits
from games.ui import medals
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD

SPEECH_SECONDS, SPEECH_WIDTH = 2.5, 250
BRIEF_SPEECH_SECONDS = 0.5  # for a person, who has read it before the start and must now see the field
DOTS_PER_METRE = 5  # of a ring's radius


def rivals_in(setup: Setup) -> dict[int, MissionDefinition]:
    """Finds the agents that are rivals of the campaign, in any match, and gives the mission of each."""
    homes = {rival: mission for mission in load_missions().values() for rival in mission.rivals}
    brains = enumerate(map(setup.brain_of, range(len(setup.agents))))
    return {
        i: homes[brain.name]
        for i, brain in brains
        if brain.name in homes and shown_names.ships("tanks", brain)
    }


def draw_rings(canvas: Canvas, centre: Vector2, zoom: float, rings: tuple[float, ...]) -> None:
    """Marks the distances that the rival's conditions test."""
    for metres in rings:
        dots, spoke = round(metres * DOTS_PER_METRE), Vector2(metres * zoom, 0)
        for dot in range(dots):
            canvas.circle(theme.WARN, centre + spoke.rotate(360 * dot / dots), 2)
        at = centre + spoke * (1 if centre.x < canvas.width / 2 else -1)
        canvas.panel((at.x - 21, at.y - 9, 42, 19), theme.INK, 4)
        canvas.text(f"{metres:g} m", at, theme.SMALL - 2, theme.WARN, "center", "bold")


def draw_speech(canvas: Canvas, speaker: Vector2, gap: float, line: str) -> None:
    """Draws a speech bubble beside a tank, on the side that has more room."""
    text, side = tr(line), 1 if speaker.x < canvas.width / 2 else -1
    widest = max(
        canvas.text_width(each, theme.SMALL) for each in canvas.wrap(text, SPEECH_WIDTH, theme.SMALL)
    )
    box = FRect(0, 0, widest + 2 * GAP + 4, canvas.paragraph_height(text, SPEECH_WIDTH, theme.SMALL) + PAD)
    box.center = (speaker.x + side * (gap + GAP + box.width / 2), speaker.y)
    canvas.panel(box, theme.TEXT)
    tip = speaker + Vector2(side * gap, 0)
    canvas.polygon(theme.TEXT, [tip, tip + Vector2(side * 10, -6), tip + Vector2(side * 10, 6)])
    canvas.paragraph(text, (box.x + GAP + 2, box.y + GAP), SPEECH_WIDTH, theme.SMALL, theme.INK)


def draw_debriefing(canvas: Canvas, mission: Mission, replay: Replay) -> None:
    """Draws the rival, and which medals this attempt has earned."""
    picture = portraits.portrait(load_missions()[mission.name].look)
    canvas.sprite(picture, (130, 110), 100 / picture.extent)
    canvas.text(translate(mission.title), (130, 232), theme.LARGE, anchor="center", face="bold", width=250)
    left, width = 290, canvas.width - 290
    canvas.text(translate(mission.subtitle), (left, 24), theme.LARGE, face="bold", width=width)
    figures = trn(
        "{seconds:.0f} seconds, {count} shot, {damage:.0%} of your health lost",
        "{seconds:.0f} seconds, {count} shots, {damage:.0%} of your health lost",
        round(sum(outcome.agent_stats[PLAYER]["shots"] or 0 for outcome in replay.outcomes)),
        seconds=sum(outcome.stats["seconds"] or 0 for outcome in replay.outcomes),
        damage=sum(outcome.agent_stats[PLAYER]["damage_taken"] or 0 for outcome in replay.outcomes)
        / replay.setup.rules["health"],
    )
    tally = " – ".join(map(str, replay.wins)) + "  ·  " if len(replay.outcomes) > 1 else ""
    canvas.text(tally + figures, (left, 54), colour=theme.MUTED, width=width)
    counts = not is_shipped(replay.setup.brain_of(PLAYER))
    earned = judge(mission, replay.setup, replay.outcomes) if counts else set()
    medals.draw_goals(canvas.part((left, 80, width, 176)), mission, earned)
