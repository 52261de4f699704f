"""A diagnosis has four stages: it watches the brain, screens changes to it, confirms the best, and records examples."""

import time
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ai.arrays import Floats
from ai.messages import N_
from games.engine.session.results import wilson
from games.lab.diagnosis import contrasts, gains
from games.lab.diagnosis.budget import Budget, StoppedError
from games.lab.diagnosis.moments import Illustrated, record_moments
from games.lab.diagnosis.result import Diagnosis
from games.lab.diagnosis.screening import Evidence, confirm, screen
from games.lab.diagnosis.symptoms import symptoms
from games.lab.diagnosis.trials import Trial, list_trials
from games.lab.diagnosis.watching import Watched, watch
from games.lab.experiment import OnProgress, Options, Stop, open_experiment
from games.lab.intervals import Estimate, mean_of


def diagnose(
    options: Options, on_progress: OnProgress = lambda *_: None, stop: Stop = lambda: False
) -> Diagnosis:
    """Finds out why a brain loses. After Ctrl-C, or once `stop` says so, it returns what it has seen so far."""
    started, game = time.monotonic(), options.game
    with open_experiment(options) as opened:
        # Each stage has its own seed, but a map that comes from the seed must stay the same.
        setups = tuple(replace(each, map=game.resolve_map(each.map, each.seed)) for each in opened.setups)
        experiment = replace(opened, setups=setups)
        budget, watched = Budget(experiment, options, started, on_progress, stop), Watched(experiment)
        trials: list[Trial] = []
        tried: list[Evidence] = []
        stopped = True
        with suppress(KeyboardInterrupt, StoppedError):
            watch(budget, watched)
            unchanged, trials = list_trials(game, experiment.brain, watched.senses())
            confirm(budget, unchanged, screen(budget, unchanged, trials, tried))
            stopped = False

        found: list[Illustrated] = list(gains.proved(experiment, tried, watched.own_parts))
        if watched.notes:
            found += [*symptoms(watched), *contrasts.contrasts(watched)]
        budget.tell(N_("Recording examples"))
        replays = {} if stopped else record_moments(experiment, found)

    names = {number: f"finding-{number + 1}.replay" for number in replays}
    return Diagnosis(
        game=game.name,
        by_wins=game.rivals,
        brain=experiment.brain,
        rivals=experiment.rivals,
        seed=experiment.seed,
        command=options.command("diagnose", experiment.seed),
        merit=_mean(np.array(budget.usual_merits), game.rivals),
        findings=[replace(each.finding, replay=names.get(number)) for number, each in enumerate(found)],
        tried=gains.tried_table(tried),
        untried=len(trials) - len(tried),
        rounds=budget.played,
        seconds=time.monotonic() - started,
        stopped=stopped,
        stats=contrasts.stats_table(watched) if watched.notes else (),
        parts=contrasts.parts_table(watched) if watched.notes else (),
        places=contrasts.heat_maps(watched) if watched.notes else None,
        replays={names[number]: replay for number, replay in replays.items()},
    )


def _mean(merits: Floats, are_wins: bool) -> Estimate:
    if are_wins and len(merits):
        return Estimate(float(merits.mean()), *wilson(int(merits.sum()), len(merits)))
    return mean_of(merits)
