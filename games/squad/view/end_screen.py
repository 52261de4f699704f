"""The result of a match, and the tables of best scores."""

from collections.abc import Callable, Sequence

from pygame import FRect

from ai.messages import shipped_name
from games.engine.files.shown_names import shipped_brain
from games.engine.language import tr, translate, trn
from games.engine.replay import Replay
from games.engine.replay.descriptions import clock
from games.engine.storage.user_data import Profile
from games.squad import records
from games.squad.expedition.land import DONE
from games.squad.expedition.missions import MISSIONS, mission_of
from games.squad.progression import TABLE_LENGTH, Score, best_scores
from games.squad.rules import ALLY, FRIENDS, is_run, outdoors
from games.squad.view import colours
from games.squad.view.characters import faces
from games.squad.view.expressions import face_of
from games.squad.view.hud import story
from games.squad.view.run import result as run_result
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MUTED, SMALL, Colour

ROW, SCORE_WIDTH = 84, 240
TITLE, LEAST_STEP = 32, 25  # the heights of a table's title and of its rows


def verdict(replay: Replay) -> str:
    stats, won = replay.outcomes[-1].stats if replay.outcomes else {}, replay.winner == records.FRIEND_TEAM
    if is_run(replay.setup.map):
        return run_result.verdict(replay)
    if outdoors(replay.setup):
        objectives = min(int(stats.get("objectives") or 0), DONE - 1)
        return (
            tr("Expedition complete") if won else tr(mission_of(replay.setup).objectives[objectives].setback)
        )
    score = int(stats.get("score") or 0)
    if won:
        return trn("Survived: {count} robot downed", "Survived: {count} robots downed", score)
    return trn("{count} robot downed", "{count} robots downed", score)


def draw_result(canvas: Canvas, replay: Replay, name: Callable[[int], str]) -> None:
    if not replay.outcomes:
        return
    width = (canvas.width - SCORE_WIDTH) / 2 - GAP
    for agent in FRIENDS:
        _draw_friend(canvas, FRect(agent * (canvas.width - width), 0, width, ROW), replay, agent, name(agent))
    _draw_score(canvas, FRect(width + GAP, 0, SCORE_WIDTH, ROW), replay)
    story.draw_story(canvas.part((0, ROW + GAP, canvas.width, canvas.height - ROW - GAP)), replay)


def _draw_friend(canvas: Canvas, box: FRect, replay: Replay, agent: int, name: str) -> None:
    stats, left = replay.outcomes[-1].agent_stats[agent], box.x + 80
    canvas.panel(box, theme.RAISED)
    canvas.sprite(faces.head(agent, face_of(replay[-1], agent)), (box.x + 40, box.centery + 3), 26)
    answered, kills, falls = stats["help_answered_share"], int(stats["kills"] or 0), int(stats["falls"] or 0)
    lines = (
        trn("{kills} downed, {count} fall", "{kills} downed, {count} falls", falls, kills=kills),
        tr("No help was needed") if answered is None else tr("Helped in time: {share:.0%}", share=answered),
    )
    width = box.right - left - GAP
    canvas.text(name, (left, box.y + 18), colour=colours.INKS[agent], face="bold", width=width)
    for row, line in enumerate(lines):
        canvas.text(line, (left, box.y + 43 + 21 * row), SMALL, width=width)


def _draw_score(canvas: Canvas, box: FRect, replay: Replay) -> None:
    stats = replay.outcomes[-1].stats
    canvas.panel(box, theme.RAISED)
    lasted = clock(stats["seconds"] or 0)
    if is_run(replay.setup.map):
        run_result.draw_score(canvas, box, replay)
        return
    if not outdoors(replay.setup):
        canvas.text(lasted, (box.centerx, box.y + 32), theme.HEADING, anchor="center", face="bold")
        canvas.text(tr("in the fight"), (box.centerx, box.y + 62), SMALL, MUTED, "center")
        return
    points = trn("{count} point in {time}", "{count} points in {time}", int(stats["score"] or 0), time=lasted)
    canvas.text(points, (box.centerx, box.y + 20), anchor="center", face="bold", width=box.width - GAP)
    for stage, (_, label, _) in enumerate(mission_of(replay.setup).objectives):
        x, reached = box.centerx + 53 * (stage - 1.5), stage < (stats["objectives"] or 0)
        canvas.panel((x - 25, box.y + 44, 50, 8), theme.GOOD if reached else theme.BORDER, 4)
        canvas.text(tr(label), (x, box.y + 65), SMALL - 3, theme.TEXT if reached else MUTED, "center")


def draw_best_scores(canvas: Canvas, profile: Profile, accent: Colour) -> None:
    """Scores on different difficulties cannot be compared, so each has a table. The latest come first."""
    modes = {
        tr("Best runs"): best_scores(profile, run=True),
        tr("Best scores"): best_scores(profile),
        tr("Best expeditions"): best_scores(profile, outdoors=True),
    }
    tables: dict[str, list[Score]] = {}
    for mode, scores in modes.items():
        for score in scores:
            tables.setdefault(f"{mode}  ·  {translate(shipped_name(score.difficulty))}", []).append(score)
    if not tables:
        canvas.text(tr("Best scores"), (0, 12), colour=MUTED)
        middle = canvas.width / 2
        canvas.sprite(faces.head(ALLY), (middle, 140), 40)
        canvas.text(tr("None yet. Your ally is waiting."), (middle, 210), colour=MUTED, anchor="center")
        return
    titles = sorted(tables, key=lambda title: max(score.date for score in tables[title]), reverse=True)
    titles = titles[: int(canvas.height // (TITLE + GAP + LEAST_STEP))]
    room, length = canvas.height - len(titles) * (TITLE + GAP), TABLE_LENGTH
    while (rows := sum(len(tables[title][:length]) for title in titles)) * LEAST_STEP > room:
        length -= 1
    y = 0.0
    for title in titles:
        y = _draw_table(canvas, title, tables[title][:length], y, min(room / rows, 38), accent)


def _draw_table(
    canvas: Canvas, title: str, table: Sequence[Score], top: float, step: float, accent: Colour
) -> float:
    """Returns the y at which the table ends."""
    canvas.text(title, (0, top + 12), colour=MUTED)
    for place, score in enumerate(table):
        row = FRect(0, top + TITLE + place * step, canvas.width, step - 3)
        canvas.panel(row, theme.RAISED, GAP)
        colour = theme.TEXT if place else accent
        canvas.text(str(score.points), (48, row.centery - 1), theme.BODY, colour, "midright", "bold")
        who = translate(shipped_brain("squad", score.ally))
        canvas.text(who, (62, row.centery - 1), SMALL, width=row.width - 200)
        detail = tr(MISSIONS[score.map].title) if score.map in MISSIONS else score.date
        when = f"{clock(score.seconds)}  ·  {detail}"
        canvas.text(when, (row.right - GAP, row.centery - 1), SMALL, MUTED, "midright")
    return top + TITLE + len(table) * step + GAP
