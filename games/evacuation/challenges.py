"""The challenges, and a profile's record of them. One counts only if everybody gets out in time."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from ai.messages import N_
from games.engine.language import tr, translate, trn
from games.engine.replay import Replay
from games.engine.setup import Setup
from games.engine.storage.user_data import Profile
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.frame_stats import FrameStats
from games.evacuation.records import TICK

GAME = "evacuation"
CRATES, FIRE_AREA, DENSITY, LARGE_CROWD, MARGIN = 8, 150, 5, 1000, 10
FAIR_WITHIN = 0.05


@dataclass(frozen=True)
class Challenge:
    title: str
    task: str
    met: Callable[[FrameStats], bool]
    possible: Callable[[FrameStats], bool] = lambda stats: True  # whether the map allows it


def _several_exits(stats: FrameStats) -> bool:
    return len(stats.by_exit) > 1


def _one_way(stats: FrameStats) -> bool:
    return _several_exits(stats) and 0 < stats.out == max(stats.by_exit)


def _even(stats: FrameStats) -> bool:
    fair = stats.out / len(stats.by_exit)
    even = all(abs(each - fair) <= FAIR_WITHIN * stats.out for each in stats.by_exit)
    return _several_exits(stats) and stats.out > 0 and even


def _large_crowd(stats: FrameStats) -> bool:
    return stats.people >= LARGE_CROWD


CHALLENGES = (
    Challenge(N_("Fire drill"), N_("Let the alarm ring."), lambda stats: stats.ringing),
    Challenge(N_("The real thing"), N_("Start a fire."), lambda stats: stats.flames > 0),
    Challenge(
        N_("Moving day"),
        N_("Leave {count} crates in the way.", count=CRATES),
        lambda stats: stats.crates >= CRATES,
    ),
    Challenge(N_("One way out"), N_("Send them all by one of the exits."), _one_way, _several_exits),
    Challenge(N_("Fair shares"), N_("Share them evenly among the exits."), _even, _several_exits),
    Challenge(
        N_("Close call"),
        N_("Finish in the last {count} seconds.", count=MARGIN),
        lambda stats: stats.deadline is not None and stats.seconds >= stats.deadline - MARGIN,
        lambda stats: stats.deadline is not None,
    ),
    Challenge(
        N_("Inferno"), N_("Let {area} m² burn.", area=FIRE_AREA), lambda stats: stats.flames >= FIRE_AREA
    ),
    Challenge(
        N_("Sardines"),
        N_("Pack {count} people into a square metre.", count=DENSITY),
        lambda stats: stats.peak_density >= DENSITY,
    ),
    Challenge(
        N_("Full house"),
        N_("Clear {count} people, as in the hall.", count=LARGE_CROWD),
        _large_crowd,
        _large_crowd,
    ),
)


@dataclass(frozen=True)
class _Saved:
    done: tuple[str, ...] = ()
    best: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class ChallengeProgress:
    done: tuple[str, ...] = ()
    best: tuple[tuple[str, float], ...] = ()  # a `setup_key` and its best seconds, the latest first

    @classmethod
    def of(cls, profile: Profile) -> "ChallengeProgress":
        saved = profile.load(GAME, _Saved)
        return cls(tuple(saved.get("done", ())), tuple(saved.get("best", {}).items()))

    @property
    def open(self) -> list[Challenge]:
        return [challenge for challenge in CHALLENGES if challenge.title not in self.done]

    def open_in(self, stats: FrameStats) -> list[Challenge]:
        return [challenge for challenge in self.open if challenge.possible(stats)]

    def best_at(self, setup: Setup) -> float | None:
        return dict(self.best).get(setup_key(setup))


def setup_key(setup: Setup) -> str:
    return ", ".join(filter(None, [setup.map.name, " + ".join(setup.entrants), setup.preset]))


def record_result(profile: Profile, replay: Replay) -> list[str]:
    progress, setup = ChallengeProgress.of(profile), replay.setup
    last = len(replay) - 1
    # Judge the frame in which the last person left, so that a fire in the empty building earns nothing.
    index = min(math.ceil(max(float(replay[last]["out_at"].max()), 0) / TICK) + 1, last)
    stats = FrameStats.of(replay[index], plan_of(setup.map.body).drawing.deadline)
    if not stats.succeeded:
        return [tr("Challenges and best times count only when everyone gets out in time.")]
    won, lines, best = [each.title for each in progress.open if each.met(stats)], [], progress.best_at(setup)
    seconds = round(stats.seconds, 1)
    if best is not None and seconds < best:
        lines.append(tr("A new best here, by {seconds:.1f} s.", seconds=best - seconds))
    elif best is not None:
        lines.append(tr("Your best here is {seconds:.1f} s.", seconds=best))
    if won:
        titles = ", ".join(map(translate, won))
        lines.append(trn("Challenge met: {titles}.", "Challenges met: {titles}.", len(won), titles=titles))
    others = {name: time for name, time in progress.best if name != setup_key(setup)}
    times = {setup_key(setup): seconds if best is None else min(seconds, best)} | others
    profile.save(GAME, {"done": [*progress.done, *won], "best": times})
    return lines + _next_up(ChallengeProgress.of(profile), stats)


def _next_up(progress: ChallengeProgress, stats: FrameStats) -> list[str]:
    if not progress.open:
        return []
    here = progress.open_in(stats)
    challenge = (here or progress.open)[0]
    line = N_("Next, “{title}”. {task}") if here else N_("Next, on another map, “{title}”. {task}")
    return [tr(line, title=translate(challenge.title), task=translate(challenge.task))]
