"""How often each mission is won: `python -m benchmarks.campaign --rounds 400 --seed 1`."""

import argparse
import collections
import statistics
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from ai.arrays import Floats, Mask
from ai.brain import Decision, Situation
from games.engine.brains.loading import factory_of, load_brain, read_brain
from games.engine.brains.seating import brain_controllers
from games.engine.campaign import Mission
from games.engine.controllers import BrainController
from games.engine.match import Match
from games.engine.session.requests import build_setup
from games.engine.setup import BrainFile, Setup
from games.engine.world import Outcome
from games.tanks.campaign.definition import load_missions
from games.tanks.campaign.progress import PLAYER, WIN, TankCampaign, judge
from games.tanks.game import Tanks
from games.tanks.records import FULL, RANGE, TURRET
from games.tanks.rules import DECISION

GAME = Tanks()
CAMPAIGN = TankCampaign(GAME)

REACTION = 3  # decisions, of a tenth of a second each
AIM_ERROR, RANGE_ERROR = 3.0, 0.05  # standard deviations: degrees, and a share of the distance

CHASERS = {
    "aim": "tree: {sequence: [chase, aim, fire]}",
    "lead": "tree: {sequence: [chase, lead, {if: visible}, fire]}",
    # The other two are hurt by their own splash.
    "stop short": """tree:
      sequence:
        - lead
        - force_success: {sequence: [{if: not visible or distance > 12}, chase]}
        - sequence: [{if: visible}, fire]""",
}
# The edits that take each rival's habit away: the old text, and the new.
MENDS = {
    "dozer": {"time_in_state > 5": "true"},
    "bullseye": {"[aim, fire]": "[lead, fire]"},
    "duchess": {"retreat]": "retreat, lead, fire]"},
    "mole": {"distance < 16": "distance < 16 or health < 100", "distance > 24": "false"},
    "flicker": {"distance < 24": "distance < 14", "distance > 14": "distance > 24"},
    "toad": {"enemy_speed": "7 + enemy_speed"},
    "boomer": {"distance < 22": "visible and distance < 22"},
    "goldfish": {"latency: 2": "latency: 0"},
    "oracle": {"distance > 32": "distance > 14"},
    "miser": {"enemy_kit_distance < 12}": "enemy_kit_distance < 12 and health < 20}"},
    "skulk": {"enemy_aim_error > 45": "false"},
    "salvo": {"- wait: 5 ": "- wait: 0.1 "},
    "twins": {"team.pip_is_near and team.pop_is_near": "false"},
    "monarch": {
        "enemy_speed": "7 + enemy_speed",
        "latency: 2": "latency: 0",
        "[retreat]": "[retreat, lead, fire]",
    },
}
TEACHERS = {"parrot": "mole"}  # a network cannot be edited, so its mended teacher stands in


class SimulatedPlayer(BrainController):
    """Follows a brain's plan as a person might: it sees everything late, and its hand is unsteady."""

    def __init__(self, setup: Setup, rounds: range) -> None:
        super().__init__(factory_of(GAME, setup.brain_of(PLAYER)), [PLAYER], setup, rounds)
        self._seen = collections.deque[Mapping[str, Floats]](maxlen=REACTION + 1)
        self._noise = np.random.default_rng(setup.seed)
        self._decide_at_once = self.brain.decide
        self.brain.decide = self._decide_late  # type: ignore[method-assign]

    def _decide_late(self, situation: Situation) -> Decision:
        self._seen.append({name: situation.senses[name].copy() for name in GAME.vocabulary.senses})
        return self._decide_at_once(replace(situation, senses=self._seen[0]))

    def control(self, match: Match, deciding: Mask) -> bool:
        super().control(match, deciding)
        commands, degrees = match.commands[:, PLAYER], match.setup.rules["turret_rate"] * DECISION
        slips = self._noise.normal(size=(2, len(commands))) * deciding[:, PLAYER]
        commands[:, TURRET] += (slips[0] * AIM_ERROR / degrees * FULL).astype(np.int16)
        commands[:, RANGE] += (slips[1] * RANGE_ERROR * commands[:, RANGE]).astype(np.int16)
        return True


def written(text: str) -> BrainFile:
    return read_brain(GAME, f"kind: bt\n{text}".encode(), Path("chaser.yaml"))


def setup_of(mission: Mission, brain: BrainFile, seed: int) -> Setup:
    return build_setup(GAME, replace(mission.played_by("player"), seed=seed), {"player": brain})


def mended(mission: Mission, setup: Setup) -> Setup:
    """Takes the habit out of the rivals."""
    name = TEACHERS.get(mission.name, mission.name)
    rivals = setup.brains[1:] if name == mission.name else [load_brain(GAME, f"rivals/{name}")]
    texts = [rival.source.decode() for rival in rivals]
    for old, new in MENDS[name].items():
        texts = [text.replace(old, new) for text in texts]
    sound = [read_brain(GAME, text.encode(), Path("mended.yaml")) for text in texts]
    return replace(setup, brains=(setup.brains[0], *sound))


def play(setup: Setup, count: int, simulated: bool = False) -> list[list[Outcome]]:
    """Plays `count` rounds, and returns them attempt by attempt."""
    rounds = range(count)
    controllers = brain_controllers(GAME, setup, rounds, skip=[PLAYER] * simulated)
    match = Match(GAME, setup, rounds, [SimulatedPlayer(setup, rounds)] * simulated + controllers)
    match.play_out()
    return list(CAMPAIGN.attempts(setup, map(match.world.outcome, rounds)))


def share_won(mission: Mission, setup: Setup, rounds: int, simulated: bool = False) -> float:
    return statistics.mean(WIN in judge(mission, setup, each) for each in play(setup, rounds, simulated))


def row(mission: Mission, rounds: int, seed: int) -> list[float]:
    answer = setup_of(mission, load_brain(GAME, mission.answer), seed)
    chasers = [setup_of(mission, written(text), seed) for text in CHASERS.values()]
    by_hand = [judge(mission, answer, each) for each in play(answer, rounds, simulated=True)]
    return [
        share_won(mission, answer, rounds),
        share_won(mission, mended(mission, answer), rounds),
        max(share_won(mission, chaser, rounds) for chaser in chasers),
        share_won(mission, setup_of(mission, load_brain(GAME, "builtin:bt"), seed), rounds),
        *(
            statistics.mean(medal in earned for earned in by_hand)
            for medal in (WIN, *load_missions()[mission.name].medals)
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Mission | Answer | Answer, rival mended | Best chaser | `bt` | Simulated | 2nd medal | 3rd |")
    for mission in CAMPAIGN.missions:
        shares = (f"{share:.0%}" for share in row(mission, options.rounds, options.seed))
        print(f"| `{mission.name}` |", " | ".join(shares), "|", flush=True)


if __name__ == "__main__":
    main()
