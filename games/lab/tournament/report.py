"""Puts a tournament's report together. report.html, beside this file, lays it out."""

from contextlib import suppress
from dataclasses import dataclass

from ai.arrays import Json
from ai.schema import DefinitionError
from games.engine import names
from games.engine.brains.networks import trained_from
from games.engine.brains.registry import kind_of
from games.engine.command_lines import shared_command_line
from games.engine.lineups import split_team
from games.engine.setup import BrainFile
from games.lab import plots
from games.lab.executors import version_of
from games.lab.intervals import Estimate
from games.lab.report import Report
from games.lab.text import one_line
from games.lab.tournament import sections
from games.lab.tournament.highlights import Highlight, Highlights
from games.lab.tournament.options import Standings, Tournament
from games.lab.tournament.plan import TournamentPlan
from games.lab.tournament.table import Table
from games.lab.tournament.usage_stats import SAMPLE_EVERY
from games.lab.tournament.usage_summary import Cell, UsageSummary
from games.lab.training.learning_curve import curves_in

TEMPLATE = "tournament/report.html"


@dataclass(frozen=True)
class EntrantSection:
    """How one entrant plays."""

    name: str
    kind: str
    parts_title: str
    about: str
    origin: str
    parts: list[tuple[str, int, Estimate]]  # each one's name, depth and share of the decisions
    skills: list[tuple[str, int, Estimate]]
    heat_maps: dict[str, bytes]  # by map
    loss: Highlight | None
    learning_curve: bytes | None  # None unless it was trained, and empty if its file holds no curve


def build_report(
    tournament: Tournament,
    plan: TournamentPlan,
    table: Table,
    standings: Standings,
    summary: UsageSummary,
    highlights: Highlights,
) -> Report:
    pairs, floors = sections.head_to_head(table, standings), _floors(summary)
    tables = [
        sections.standings_table(plan, standings),
        sections.problems(standings),
        pairs,
        *([] if standings.rivals else [sections.differences(standings)]),
        *([sections.by_rival(table)] if standings.against else []),
        sections.by_map(plan, table),
        sections.behaviour(table, summary),
        sections.won_and_lost(table, summary),
        sections.activity(table, summary),
        sections.costs(plan, table, summary),
        sections.every_round(plan, table),
    ]
    extras: Json = {
        "standings": standings,
        "ranked": [row for row in standings.rows if not row.withdrawn],
        "scale": _scale(standings),
        "pairs": {(one, other): rest for one, other, *rest in pairs.rows},
        "entrants": [_entrant_section(plan, summary, floors, highlights, n) for n in table.ranking],
        "highlights": highlights.main,
        "maps": sections.map_names(plan),
        "rounds": len(table.counted.rounds),
        "seeds": len(plan.seeds),
        "lineup": None if standings.shares else _lineup(plan),
        "preset": plan.map_setups[0].setup.preset,
        "look_every": SAMPLE_EVERY,
        "version": version_of(plan.game),
    }
    title = f"{plan.game.presentation.title} tournament"
    return Report(title, standings.verdict, command(tournament, plan), tables, TEMPLATE, extras)


def command(tournament: Tournament, plan: TournamentPlan) -> str:
    """Gives the command that repeats the tournament. Jobs, cluster and folder change no result, so are left out."""
    game = plan.game

    def spelt(brain: str) -> str:
        return brain if brain in tournament.ready else names.for_report(game, brain)

    words = ["mindfield", "tournament", game.name, *map(spelt, tournament.entrants)]
    for rival in tournament.against:
        words += ["--against", "+".join(map(spelt, split_team(rival)))]
    words += ["--rounds", str(plan.rounds), "--seed", str(plan.seed)]
    words += [word for name in tournament.maps for word in ("--map", names.for_report(game, name, "maps"))]
    words += ["--rules", names.for_report(game, tournament.rules, "presets")] if tournament.rules else []
    return shared_command_line(*words)


def _scale(standings: Standings) -> tuple[float, float]:
    """Gives the ends of the axis on which the intervals are drawn."""
    ranked = [row for row in standings.rows if not row.withdrawn]
    if standings.rivals:
        ends = [end for row in ranked for end in row.rating_interval or [row.rating]]
    else:
        ends = [end for row in ranked for end in row.score_interval or [row.score]]
    low, high = min(ends, default=0.0), max(ends, default=0.0)
    return (low, high) if high > low else (low - 1, high + 1)


def _lineup(plan: TournamentPlan) -> str:
    """Says who sits where, in a game whose entrants are not rivals."""
    map_setup = plan.map_setups[0]
    own = map_setup.setup.agents[map_setup.agents[0]].entrant
    seated = ["the entrant" if n == own else name for n, name in enumerate(map_setup.setup.entrants)]
    if plan.against:
        seated[-1] = ", then ".join(plan.against)
    return "; ".join(f"{plan.game.lineups.role(n)}: {name}" for n, name in enumerate(seated))


def _floors(summary: UsageSummary) -> dict[int, set[Cell]]:
    """Finds the cells of each map that anybody visited."""
    usages = summary.by_entrant.values()
    return {n: {cell for usage in usages for cell in usage.places.get(n, ())} for n in summary.walls}


def _learning_curve(brain: BrainFile) -> bytes | None:
    if not kind_of(brain).is_trained:
        return None
    with suppress(DefinitionError):
        if curves := curves_in(trained_from(brain.source).notes):
            lines = {one_line(name)[:40]: [point[:2] for point in points] for name, points in curves.items()}
            return plots.learning_curves(lines)
    return b""


def _entrant_section(
    plan: TournamentPlan,
    summary: UsageSummary,
    floors: dict[int, set[Cell]],
    highlights: Highlights,
    entrant: int,
) -> EntrantSection:
    brain, usage, maps = plan.entries[entrant].brain, summary.by_entrant[entrant], sections.map_names(plan)
    heat_maps = {
        maps[number]: plots.heat_map(visits, floors[number], summary.walls[number], summary.hexagonal)
        for number, visits in sorted(usage.places.items())
        if floors[number]
    }
    return EntrantSection(
        name=brain.name,
        kind=brain.kind,
        parts_title=kind_of(brain).parts_title,
        about=one_line(brain.about),
        origin=one_line(plan.entries[entrant].origin),
        parts=usage.part_shares(),
        skills=sorted(usage.skill_shares(), key=lambda row: -(row[2].value or 0)),
        heat_maps=heat_maps,
        loss=highlights.losses.get(entrant),
        learning_curve=_learning_curve(brain),
    )
