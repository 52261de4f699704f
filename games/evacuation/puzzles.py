"""The shipped puzzles, and the medals that a run of a puzzle earns."""

from ai.messages import N_, joined
from games.engine.language import tr, trn
from games.evacuation.challenges import Challenge
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.frame_stats import FrameStats
from games.evacuation.target import Target

SHIPPED = (  # in data/evacuation/maps/puzzles
    *("three_doors", "way_in", "second_door", "library", "long_way"),
    *("stages", "followers", "shortcut", "pillars", "earthquake"),
)


def goals(drawing: Drawing) -> dict[str, Challenge]:
    """Says what each medal asks for, by its name. The first is the target."""
    if not (puzzle := drawing.puzzle):
        return {}
    task = _describe(Target.of(drawing))
    target = {"solved": Challenge(N_("Target"), task, lambda stats: not shortfall(stats, drawing))}
    if not (par := puzzle.par):
        return target
    return target | {
        "thrifty": Challenge(
            N_("Thrifty"),
            N_("Solve it and spend {cost} or less", cost=par.cost),
            lambda stats: puzzle.cost(puzzle.plan) <= par.cost and not shortfall(stats, drawing),
        ),
        "quick": Challenge(
            N_("Quick"),
            N_("Solve it in {seconds:g} s", seconds=par.seconds),
            lambda stats: round(stats.seconds, 2) <= par.seconds and not shortfall(stats, drawing),
        ),
    }


def earned(stats: FrameStats, drawing: Drawing) -> list[str]:
    return [medal for medal, goal in goals(drawing).items() if goal.met(stats)]


def shortfall(stats: FrameStats, drawing: Drawing) -> str:
    """Says how a run misses the target. It is empty if the target is met."""
    target = Target.of(drawing)
    if stats.out < stats.people:
        return trn("{count:,} did not get out", "{count:,} did not get out", stats.people - stats.out)
    misses = {
        "seconds": tr("{seconds:.1f} s too slow", seconds=max(stats.seconds - (target.seconds or 0), 0.1)),
        "hurt": trn("{count:,} hurt", "{count:,} hurt", stats.hurt),
        "density": tr("too crowded"),
    }
    exceeded = target.exceeded(round(stats.seconds, 2), stats.hurt, stats.peak_density)
    return ", ".join(misses[name] for name in exceeded)


def _describe(target: Target) -> str:
    parts = [N_("Everyone out")]
    if target.seconds is not None:
        parts = [N_("Everyone out in {seconds:g} s", seconds=target.seconds)]
    if target.hurt is not None:
        parts.append(N_("at most {count:,} hurt", count=target.hurt) if target.hurt else N_("nobody hurt"))
    if target.density is not None:
        parts.append(N_("at most {density:g} per m²", density=target.density))
    return joined(", ", parts)
