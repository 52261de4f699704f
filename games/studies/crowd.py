"""`study crowd`: the crowd, with the default rules throughout, against standard tests and real measurements."""

from statistics import mean

import numpy as np

from ai.messages import N_
from games.engine.files.folders import builtin
from games.evacuation.experiments.headless import HeadlessRun
from games.lab.report import Report, Section
from games.studies import crowd_cases as cases
from games.studies import crowd_measures as measures
from games.studies.context import StudyContext
from games.studies.crowd_measures import Effort, Row, SeedRunner, span

PASSAGES = (0.8, 1.0, 1.2)
FULL = Effort(seeds=(101, 102, 103), hall=1000, plans=200)
QUICK = Effort(seeds=(101,), hall=300, plans=4)


def run(context: StudyContext, effort: Effort) -> Report:
    runner = SeedRunner(context, effort)
    details = [
        measures.doors(runner),
        measures.panic(runner),
        measures.speeds(runner),
        measures.formations(runner),
        measures.random_plans(runner),
    ]
    rows = [*_small_tests(runner), *_large_tests(runner), *(row for row, _ in details)]
    rows = [[*words, "holds" if holds else "MISSED"] for *words, holds in rows]
    text = (
        f"The numbered cases follow the RiMEA verification tests. Each ran on {len(effort.seeds)} seed(s), and "
        "holds only if it does on every one."
    )
    columns = dict.fromkeys(("case", "must show", "found", "verdict"), "")
    return Report(
        "Crowd",
        "Evacuation with its default rules. It is a teaching tool, and not for certifying buildings.",
        "mindfield study crowd" + " --quick" * (effort == QUICK),
        [Section("validation", "Validation", text, columns, rows), *(section for _, section in details)],
    )


def _small_tests(runner: SeedRunner) -> list[Row]:
    [walks] = runner(N_("One person"), HeadlessRun.stats, HeadlessRun(cases.lone_walker()))
    [starts] = runner(N_("Reaction times"), cases.start_delays, HeadlessRun(cases.late_starters()))
    [turns] = runner(N_("A corner"), cases.wall_crossings, HeadlessRun(cases.corner()))
    seconds, delays = [walk["seconds"] for walk in walks], np.concatenate(starts).tolist()
    crossed, left = sum(count for count, _ in turns), sum(stats["left_inside"] for _, stats in turns)
    return [
        [
            "1. One person, 40 m at 1.33 m/s",
            "26 to 34 s",
            f"{span(seconds, '.1f')} s",
            all(26 <= each <= 34 for each in seconds),
        ],
        [
            "5. Reaction times of 10 to 100 s",
            "each starts on time",
            f"walking {span(delays)} s after it",
            all(0 <= each <= 0.5 for each in delays),
        ],
        [
            "6. Twenty people round a corner",
            "nobody crosses a wall",
            f"{crossed} crossings, {left} left inside",
            not crossed + left,
        ],
    ]


def _large_tests(runner: SeedRunner) -> list[Row]:
    people, doors = runner.effort.hall, [7.5, 22.5]
    halls = [HeadlessRun(cases.hall(north, doors, people)) for north in (doors, [])]
    four, two = runner(N_("Four exits, then two"), HeadlessRun.stats, *halls)
    ratios = [slow["seconds"] / quick["seconds"] for quick, slow in zip(four, two, strict=True)]
    times = " and ".join(f"{mean(each['seconds'] for each in runs):.0f} s" for runs in (four, two))
    two_exits = HeadlessRun(cases.hall([16, 26], [], people, 15), builtin("least_crowded"))
    [choices] = runner(N_("A near exit and a far one"), cases.shares, two_exits)
    nearer = [shares[0] for shares in choices]
    rooms = [HeadlessRun(cases.two_rooms(width)) for width in PASSAGES]
    passages = runner(N_("Passages"), HeadlessRun.stats, *rooms)
    flows = np.array([[each["flow"] for each in runs] for runs in passages])
    all_out = not any(each["left_inside"] for runs in (four, two, *passages) for each in runs)
    return [
        [
            f"9. {people:,} people, four exits and then two",
            "1.6 to 2.4 times as long",
            f"{span(ratios)} times ({times})",
            all_out and all(1.6 <= each <= 2.4 for each in ratios),
        ],
        [
            "11. Two exits, one nearer",
            "most take the nearer; some divert",
            f"{span(nearer, '.0%')} take the nearer",
            all(0.5 < each < 1 for each in nearer),
        ],
        [
            "12. A passage of 0.8, 1.0 and 1.2 m",
            "flow rises with width",
            ", ".join(f"{each:.2f}" for each in flows.mean(axis=1)) + " people/s",
            all_out and (np.diff(flows, axis=0) > 0).all(),
        ],
    ]
