"""The crowd's speed beside JuPedSim's social force model, how it scales, and what a live tick costs.

Both sides empty a room of 0.6 m² a person, through a 1 m door for each 250, in steps of 0.01 s. With 1,000
people that is 30 × 20 m with four doors. Ours also runs a brain, fear and the stats. Times are CPU times.
"""

import contextlib
import math
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from ai.arrays import Json

SECONDS = 30  # that ours simulates: the rush to the doors, and then the throngs
PEER_SECONDS = 4  # the same for JuPedSim, whose cost is higher still in a throng


def room(people: int) -> Json:
    from games.evacuation.experiments.headless import box

    depth, a_side = math.sqrt(people * 0.4), max(round(people / 500), 1)
    width = 1.5 * depth
    doors = [(width * (n + 0.5) / a_side, y, out) for n in range(a_side) for y, out in ((0, -1), (depth, 1))]
    return {
        "walkable": [
            box(0, 0, width, depth),
            *(box(x - 0.5, y - out, x + 0.5, y + out) for x, y, out in doors),
        ],
        "exits": [box(x - 0.5, y + 0.4 * out, x + 0.5, y + out) for x, y, out in doors],
        "people": [{"count": people, "area": box(0, 0, width, depth), "reaction": 0}],
    }


def ours(people: int = 1000, seconds: float = SECONDS) -> float:
    """Person-seconds simulated in a second. Only those who are still inside count."""
    from games.evacuation.experiments.headless import HeadlessRun
    from games.evacuation.records import NEVER

    match, simulation = HeadlessRun(room(people)).start()
    for _ in range(10):  # loads the kernels
        match.step()
    begun, start = simulation.now, time.process_time()
    while simulation.now < begun + seconds and not simulation.finished:
        match.step()
    spent, out_at = time.process_time() - start, simulation.people["out_at"].copy()
    out_at[out_at == NEVER] = simulation.now
    return float((out_at - begun).clip(0).sum() / spent)


def peer(people: int = 1000, seconds: float = PEER_SECONDS) -> float:
    """The same for JuPedSim, with its own defaults but for our radius and speed."""
    import jupedsim
    import shapely

    plan = room(people)
    floor = shapely.union_all([shapely.Polygon(each) for each in plan["walkable"]])
    simulation = jupedsim.Simulation(model=jupedsim.SocialForceModel(), geometry=floor, dt=0.01)
    exits = [shapely.Polygon(each) for each in plan["exits"]]
    stages = [simulation.add_exit_stage(each) for each in exits]
    journeys = [simulation.add_journey(jupedsim.JourneyDescription([stage])) for stage in stages]
    places = jupedsim.distribute_by_number(
        polygon=shapely.Polygon(plan["people"][0]["area"]),
        number_of_agents=people,
        distance_to_agents=0.5,
        distance_to_polygon=0.3,
        seed=1,
    )
    for place in places:
        way = int(shapely.distance(exits, shapely.Point(place)).argmin())
        simulation.add_agent(
            jupedsim.SocialForceModelAgentParameters(
                position=place, journey_id=journeys[way], stage_id=stages[way], desired_speed=1.34, radius=0.2
            )
        )
    simulated, start = 0.0, time.process_time()
    with contextlib.suppress(RuntimeError):  # it stops when somebody is pushed through a wall
        while simulation.elapsed_time() < seconds:
            simulation.iterate()
            simulated += simulation.agent_count() * simulation.delta_time()
    return simulated / (time.process_time() - start)


def live_ticks(people: int, brain: str = "nearest") -> tuple[list[float], float]:
    """The milliseconds of each tick as a window plays it, frame and recording included; and the replay's MB."""
    from games.engine.session.recorder import Recorder
    from games.engine.session.series import Series
    from games.evacuation.experiments.headless import HeadlessRun
    from games.evacuation.game import Evacuation

    game, setup, spent = Evacuation(), HeadlessRun(room(people), brain).setup, []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "crowd.replay"
        series = Series(game, setup, recorder=Recorder(path, game, setup))
        for _ in range(SECONDS * game.ticks_per_second):
            start = time.process_time()
            series.step()
            spent.append(1000 * (time.process_time() - start))
        return spent[10:], path.stat().st_size / 2**20


def main() -> None:
    rates = {people: statistics.median(ours(people) for _ in range(3)) for people in (1000, 10_000)}
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    for people, rate in rates.items():
        print(f"{people:,} people: {rate:,.0f} person-seconds a second")
    print(
        f"Ten times the people cost {10 * rates[1000] / rates[10_000]:.1f} times as much, in {megabytes:.0f} MB"
    )
    ticks, size = live_ticks(2000)
    print(
        f"A live tick of 2,000 people: mean {statistics.mean(ticks):.1f} ms, 99th percentile "
        f"{statistics.quantiles(ticks, n=100)[-1]:.1f} ms. {SECONDS} s of its replay: {size:.1f} MB"
    )
    try:
        theirs = peer()
    except ImportError:
        sys.exit("For the comparison: pip install -r benchmarks/requirements.txt")
    print(f"JuPedSim, 1,000 people: {theirs:,.0f}. Ours is {rates[1000] / theirs:.0f} times as fast.")


if __name__ == "__main__":
    main()
