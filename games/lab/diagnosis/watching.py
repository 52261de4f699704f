"""The first stage of a diagnosis: it plays the unchanged brain, and keeps notes on every round."""

from functools import cached_property, partial

import numpy as np

from ai.arrays import Floats, Mask
from ai.messages import N_
from games.engine.brains.kind import Part, WrittenPart
from games.engine.brains.parameters import parameters_of
from games.engine.brains.registry import kind_of
from games.engine.faults import Fault
from games.engine.python import output_relay
from games.engine.python.limits import Limits
from games.engine.session.results import play_chunk
from games.engine.setup import Setup
from games.lab.diagnosis.budget import Budget
from games.lab.diagnosis.moments import Moment, own_place
from games.lab.diagnosis.observer import SELF_DAMAGE, RoundNotes, RoundObserver, When
from games.lab.experiment import Candidate, Experiment

SHARE = 0.05  # of the budget
FEWEST, MOST = 4, 750  # rounds


class Watched:
    """Each list has an entry for each round."""

    def __init__(self, experiment: Experiment) -> None:
        self.game, self.brain, self._place = experiment.game, experiment.brain, own_place(experiment)
        self.own_parts = kind_of(self.brain).written_parts(self.game, self.brain)
        # As in the notes, the skills come last. They stand in for the parts of a brain that has none.
        skills = [
            WrittenPart(Part(name), range(0), not self.own_parts) for name in self.game.vocabulary.skills
        ]
        self.parts = [*self.own_parts, *skills]
        self.notes: list[RoundNotes] = []
        self.merits: list[float] = []
        self.faults: list[bool] = []
        self.rounds: list[tuple[Setup, int]] = []  # the match, and the round's number in it
        self.first_fault: Fault | None = None

    @cached_property
    def good(self) -> Mask:
        """Marks the rounds that it won or, where it has no rival, those with more than its median score."""
        merits = np.array(self.merits)
        return merits > (0 if self.game.rivals else np.median(merits))

    @cached_property
    def shares(self) -> Floats:
        """Gives the share of the decisions at which each part was active, as [round, part]."""
        return np.array([each.decisions.amounts / max(each.decisions.total, 1) for each in self.notes])

    def stat(self, name: str) -> Floats:
        return np.array([each.stats.get(name) for each in self.notes], float)

    def senses(self) -> dict[str, Floats]:
        samples = np.concatenate([each.senses for each in self.notes])
        return dict(zip(self.game.vocabulary.senses, samples.T, strict=True))

    def line(self, part: int) -> int | None:
        return next(iter(self.parts[part].lines), None)

    def name(self, part: int) -> str:
        label, line = self.parts[part].part.label, self.line(part)
        return N_("“{part}” (line {line})", part=label, line=line) if line else f"“{label}”"

    def example(self, amounts: Floats | None = None) -> int:
        """Picks a round that has a typical amount of something, and not none. It prefers a bad round."""
        amounts = np.array([1 + each.decisions.total for each in self.notes]) if amounts is None else amounts
        rows = np.flatnonzero((amounts > 0) & ~self.good)
        rows = rows if len(rows) else np.flatnonzero(amounts > 0)
        return int(rows[np.argsort(amounts[rows], kind="stable")[len(rows) // 2]])

    def moment(self, row: int, when: tuple[int, int] | None = None, part: int | None = None) -> Moment:
        """`when` is a frame and an agent. Without it, the moment is the round's start."""
        setup, number = self.rounds[row]
        first = next(n for n, agent in enumerate(setup.agents) if agent.brain == self._place)
        marked = self.own_parts[part].part if part is not None and part < len(self.own_parts) else None
        return Moment(setup, number, When(*when or (1, first)), marked)


def watch(budget: Budget, watched: Watched) -> None:
    """With a limit in seconds, a first batch shows how many more rounds there is time for."""
    experiment, brain = budget.experiment, watched.brain
    budget.tell(N_("Starting"))
    # One round in each worker loads the game there, which would otherwise spoil the timing.
    setup, _ = experiment.round_of(brain, experiment.seed, 1, 0)
    warm_up = partial(_stat_names, watched.game.reference, Limits.current())
    stat_names, *_ = experiment.runner.in_order(warm_up, [setup] * experiment.jobs)
    acting = [each.acts for each in watched.own_parts]
    observe = partial(RoundObserver, acting=acting, may_hurt_itself=SELF_DAMAGE in stat_names)

    def play(rounds: int) -> None:
        seed, results = budget.play(N_("Watching it play"), [Candidate(brain)], rounds, observe)
        notes: list[RoundNotes] = results.observations[0]
        watched.rounds += [experiment.round_of(brain, seed, rounds, column) for column in range(len(notes))]
        watched.notes += notes
        watched.merits += results.merits[0].tolist()
        watched.faults += results.faults[0].tolist()
        watched.first_fault = watched.first_fault or results.first_fault
        # So few rounds may not keep every worker busy, so the workers' own timing is the better guide.
        budget.set_speed(experiment.jobs / max(float(np.mean([each.seconds for each in notes])), 1e-6))

    if budget.is_timed:
        # Where batches are quick, only a large one shows the speed of the stages that follow.
        large = min(watched.game.tournament_batch_size or watched.game.batch_size, MOST)
        play(large if all(kind_of(each).shares_batches for each in setup.brains) else FEWEST)
    has_nothing_to_change = kind_of(brain).is_code and not parameters_of(brain)
    more = min(int((1 if has_nothing_to_change else SHARE) * budget.left()), MOST) - len(watched.notes)
    if more > len(watched.notes) or not watched.notes:
        play(max(more, FEWEST))


@output_relay.muted()
def _stat_names(game: str, limits: Limits, setup: Setup) -> set[str]:
    with limits.imposed():
        [played] = play_chunk(game, setup, range(1), None)
    return {name for stats in played.outcome.agent_stats for name in stats}
