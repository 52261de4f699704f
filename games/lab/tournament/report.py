"""Puts a tournament's report together. report.html, beside this file, lays it out."""

from dataclasses import dataclass

from ai.arrays import Json
from games.engine import names
from games.engine.command_lines import shared_command_line
from games.lab import plots
from games.lab.report import Report
from games.lab.tournament import sections
from games.lab.tournament.entrants import plain
from games.lab.tournament.highlights import Highlight
from games.lab.tournament.options import Standings, Tournament
from games.lab.tournament.plan import TournamentPlan, version_of
from games.lab.tournament.table import Table
from games.lab.tournament.usage_stats import LOOK_EVERY
from games.lab.tournament.usage_summary import UsageSummary

TEMPLATE = "tournament/report.html"


@dataclass(frozen=True)
class EntrantSection:
    """How one entrant plays."""

    name: str
    kind: str
    about: str
    origin: str
    parts: list[tuple[str, int, float]]  # each one's name, depth and share of the decisions
    skills: list[tuple[str, int, float]]
    heat_maps: dict[str, bytes]  # by map


def write_up(
    tournament: Tournament,
    plan: TournamentPlan,
    table: Table,
    standings: Standings,
    survey: UsageSummary,
    highlights: list[Highlight],
) -> Report:
    pairs = sections.head_to_head(table)
    tables = [
        sections.standings_table(plan, standings),
        sections.problems(standings),
        pairs,
        sections.by_map(plan, table),
        sections.behaviour(table, survey),
        sections.activity(table, survey),
        sections.costs(plan, table, survey),
        sections.every_round(plan, table),
    ]
    field = [row for row in standings.rows if not row.withdrawn]
    extras: Json = {
        "standings": standings,
        "field": field,
        "scale": _scale(standings),
        "pairs": {(one, other): rest for one, other, *rest in pairs.rows},
        "portraits": [_portrait(plan, survey, entrant) for entrant in table.ranking],
        "highlights": highlights,
        "maps": sections.map_names(plan),
        "rounds": len(table.ruling.rounds),
        "seeds": len(plan.seeds),
        "lineup": None if standings.rivals else _lineup(plan),
        "preset": plan.stages[0].setup.preset,
        "look_every": LOOK_EVERY,
        "version": version_of(plan.game),
    }
    title = f"{plan.game.presentation.title} tournament"
    return Report(title, standings.verdict, command(tournament, plan), tables, TEMPLATE, extras)


def command(tournament: Tournament, plan: TournamentPlan) -> str:
    """Jobs, the cluster and the folder are left out, since they change no result."""
    game = plan.game
    words = [
        "mindfield",
        "tournament",
        game.name,
        *(names.for_report(game, name) for name in tournament.entrants),
    ]
    words += ["--rounds", str(plan.rounds), "--seed", str(plan.seed)]
    words += [word for name in tournament.maps for word in ("--map", names.for_report(game, name, "maps"))]
    words += ["--rules", names.for_report(game, tournament.rules, "presets")] if tournament.rules else []
    return shared_command_line(*words)


def _scale(standings: Standings) -> tuple[float, float]:
    """The ends of the axis on which the standings' intervals are drawn."""
    ends = [
        end
        for row in standings.rows
        if not row.withdrawn
        for end in (
            row.rating_interval or [row.rating] if standings.rivals else row.score_interval or [row.score]
        )
    ]
    low, high = min(ends, default=0.0), max(ends, default=0.0)
    return (low, high) if high > low else (low - 1, high + 1)


def _lineup(plan: TournamentPlan) -> str:
    """Who sits where, in a game whose entrants are not rivals."""
    stage = plan.stages[0]
    own = stage.setup.agents[stage.agents[0]].entrant
    seats = enumerate(stage.setup.entrants)
    return "; ".join(
        f"{plan.game.lineups.role(n)}: {'the entrant' if n == own else name}" for n, name in seats
    )


def _portrait(plan: TournamentPlan, survey: UsageSummary, entrant: int) -> EntrantSection:
    brain, habits, maps = plan.entries[entrant].brain, survey.habits[entrant], sections.map_names(plan)
    heat_maps = {}
    for number, visits in sorted(habits.places.items()):
        trodden = {cell for other in survey.habits.values() for cell in other.places.get(number, ())}
        if trodden:
            heat_maps[maps[number]] = plots.heat_map(visits, trodden, survey.walls[number], survey.hexagonal)
    return EntrantSection(
        name=brain.name,
        kind=brain.kind,
        about=plain(brain.about),
        origin=plain(plan.entries[entrant].origin),
        parts=[(name, depth, habits.share(habits.active[n])) for n, (name, depth) in enumerate(habits.parts)],
        skills=[(skill, 0, habits.share(count)) for skill, count in habits.skills.most_common() if count],
        heat_maps=heat_maps,
    )
