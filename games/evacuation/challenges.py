"""What the director may try for, and a profile's record of it. Each asks for everyone to get out in time."""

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
CRATES, BLAZE, SQUEEZE, THRONG, MARGIN = 8, 150, 5, 1000, 10
FAIR_WITHIN = 0.05


@dataclass(frozen=True)
class Challenge:
    title: str
    task: str
    met: Callable[[FrameStats], bool]
    possible: Callable[[FrameStats], bool] = lambda run: True  # on this run's map


def _several_exits(run: FrameStats) -> bool:
    return len(run.by_exit) > 1


def _one_way(run: FrameStats) -> bool:
    return _several_exits(run) and 0 < run.out == max(run.by_exit)


def _even(run: FrameStats) -> bool:
    fair = run.out / len(run.by_exit)
    return (
        _several_exits(run)
        and run.out > 0
        and all(abs(each - fair) <= FAIR_WITHIN * run.out for each in run.by_exit)
    )


def _thronged(run: FrameStats) -> bool:
    return run.people >= THRONG


CHALLENGES = (
    Challenge(N_("Fire drill"), N_("Let the alarm ring."), lambda run: run.ringing),
    Challenge(N_("The real thing"), N_("Start a fire."), lambda run: run.flames > 0),
    Challenge(
        N_("Moving day"),
        N_("Leave {count} crates in the way.", count=CRATES),
        lambda run: run.crates >= CRATES,
    ),
    Challenge(N_("One way out"), N_("Send them all by one of the exits."), _one_way, _several_exits),
    Challenge(N_("Fair shares"), N_("Share them evenly among the exits."), _even, _several_exits),
    Challenge(
        N_("Close call"),
        N_("Finish in the last {count} seconds.", count=MARGIN),
        lambda run: run.deadline is not None and run.seconds >= run.deadline - MARGIN,
        lambda run: run.deadline is not None,
    ),
    Challenge(N_("Inferno"), N_("Let {area} m² burn.", area=BLAZE), lambda run: run.flames >= BLAZE),
    Challenge(
        N_("Sardines"),
        N_("Pack {count} people into a square metre.", count=SQUEEZE),
        lambda run: run.peak_density >= SQUEEZE,
    ),
    Challenge(
        N_("Full house"),
        N_("Clear {count} people, as in the hall.", count=THRONG),
        _thronged,
        _thronged,
    ),
)


@dataclass(frozen=True)
class _Saved:
    done: tuple[str, ...] = ()
    best: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class ChallengeProgress:
    done: tuple[str, ...] = ()
    best: tuple[tuple[str, float], ...] = ()  # a `course`, and the seconds; the latest first

    @classmethod
    def of(cls, profile: Profile) -> "ChallengeProgress":
        saved = profile.load(GAME, _Saved)
        return cls(tuple(saved.get("done", ())), tuple(saved.get("best", {}).items()))

    @property
    def open(self) -> list[Challenge]:
        return [challenge for challenge in CHALLENGES if challenge.title not in self.done]

    def open_in(self, run: FrameStats) -> list[Challenge]:
        return [challenge for challenge in self.open if challenge.possible(run)]

    def best_at(self, setup: Setup) -> float | None:
        return dict(self.best).get(course(setup))


def course(setup: Setup) -> str:
    return ", ".join(filter(None, [setup.map.name, " + ".join(setup.entrants), setup.preset]))


def debrief(profile: Profile, replay: Replay) -> list[str]:
    record, setup = ChallengeProgress.of(profile), replay.setup
    last = len(replay) - 1
    # As the last person left, so that a fire in the empty building earns nothing.
    moment = min(math.ceil(max(float(replay[last]["out_at"].max()), 0) / TICK) + 1, last)
    run = FrameStats.of(replay[moment], plan_of(setup.map.body).drawing.deadline)
    if not run.succeeded:
        return [tr("Challenges and best times count only when everyone gets out in time.")]
    won, lines, best = [each.title for each in record.open if each.met(run)], [], record.best_at(setup)
    seconds = round(run.seconds, 1)
    if best is not None and seconds < best:
        lines.append(tr("A new best here, by {seconds:.1f} s.", seconds=best - seconds))
    elif best is not None:
        lines.append(tr("Your best here is {seconds:.1f} s.", seconds=best))
    if won:
        titles = ", ".join(map(tr, won))
        lines.append(trn("Challenge met: {titles}.", "Challenges met: {titles}.", len(won), titles=titles))
    others = {name: time for name, time in record.best if name != course(setup)}
    times = {course(setup): seconds if best is None else min(seconds, best)} | others
    profile.save(GAME, {"done": [*record.done, *won], "best": times})
    return lines + _next_up(ChallengeProgress.of(profile), run)


def _next_up(record: ChallengeProgress, run: FrameStats) -> list[str]:
    if not record.open:
        return []
    here = record.open_in(run)
    challenge = (here or record.open)[0]
    line = N_("Next, “{title}”. {task}") if here else N_("Next, on another map, “{title}”. {task}")
    return [tr(line, title=tr(challenge.title), task=translate(challenge.task))]
